"""What people's scripts, deployments and bookmarks rest on. Adding to a list is cheap; any other change breaks them."""

import inspect
import subprocess
import sys
from contextvars import ContextVar

import pytest
from fastapi.routing import iter_route_contexts
from typer.main import get_command

import agent
from otimus import pytest_plugin
from otimus.cli.main import cli
from otimus.service.app import create_app
from otimus.settings import VARIABLES
from otimus.testing.stage import open_stage
from scheduling import ClinicFileError, load_clinic
from tests.delivery.setting import NOW, clinic_with

COMMANDS = [
    "demo CLINIC --tools --empty --port",
    "init CLINIC --sandbox --example",
    "import FILE --clinic --yes",
    "check",
    "connect ADDRESS",
    "sandbox --clinic",
    "serve --host --port --web-only",
    "worker --host --port",
    "calls CLINIC --text --host --port",
    "backup TARGET",
    "restore FILE",
    "replay SCRIPTS --clinic --show",
    "eval CLINIC -k --rounds --only --seed --today --guided --hostile --patient-model --parallel --out --list",
    "slots EXAMS --clinic --insurance --plan --doctor --unit --day --at --born --last-period --twins"
    " --video --return --sessions --weekdays --now",
    "schema",
    "outbox list --dropped",
    "outbox retry IDS --all",
    "patient export --cpf --phone --name --clinic",
    "patient erase --cpf --phone --name --clinic --with-upcoming --with-opt-out --yes",
    "tools run FUNCTION_ID --input --live --conversation",
    "tools export --flat",
    "tools example-calendar --port --token",
    "user add LOGIN --name --manager --clinic",
    "user password LOGIN",
    "user remove LOGIN",
    "user list",
]

SETTINGS = [
    "OTIMUS_CLINIC",
    "OTIMUS_DATA_DIR",
    "OTIMUS_DATABASE_URL",
    "REDIS_URL",
    "OTIMUS_ADMIN_TOKEN",
    "OTIMUS_CALLS_TOKEN",
    "OTIMUS_CONSOLE_URL",
    "OTIMUS_LOG_LEVEL",
    "OTIMUS_DEBOUNCE_SECONDS",
    "OTIMUS_LEASE_SECONDS",
    "OTIMUS_CONCURRENCY",
    "OPENAI_API_KEY",
    "OPENAI_BASE_URL",
    "OTIMUS_MODEL",
    "OTIMUS_MODEL_TIMEOUT_SECONDS",
    "OTIMUS_MODEL_RETRIES",
    "OTIMUS_MODEL_TEMPERATURE",
    "OTIMUS_MODEL_REASONING_EFFORT",
    "OTIMUS_MODEL_API",
    "OTIMUS_MODEL_STRICT",
    "WTS_BASE_URL",
    "WTS_TOKEN",
    "WTS_WEBHOOK_SECRET",
    "OTIMUS_WTS_ACCOUNTS",
    "OTIMUS_WTS_CALLS_PER_5_MINUTES",
    "OTIMUS_WTS_CALLS_PER_5_SECONDS",
    "OTIMUS_WTS_FILE_ORIGINS",
    "OTIMUS_TRANSCRIBER",
    "OTIMUS_TRANSCRIBER_MODEL",
    "OTIMUS_TRANSCRIBER_BASE_URL",
    "OTIMUS_TRANSCRIBER_API_KEY",
    "OTIMUS_CALLS_SERVICE_URL",
    "LIVEKIT_URL",
    "LIVEKIT_API_KEY",
    "LIVEKIT_API_SECRET",
    "OTIMUS_SPEECH",
    "OTIMUS_SPEECH_API_KEY",
    "OTIMUS_SPEECH_BASE_URL",
    "OTIMUS_SPEECH_TRANSCRIBER",
    "OTIMUS_SPEECH_MODEL",
    "OTIMUS_SPEECH_VOICE",
    "OTIMUS_SMTP_URL",
    "OTIMUS_SMTP_FROM",
    "OTIMUS_TOOL_LIVE_CLINICS",
    "OTIMUS_TOOL_HOSTS",
    "OTIMUS_TOOL_ORIGINS",
    "OTIMUS_TOOL_SECRET_BINDINGS",
]

ROUTES = [
    "GET /openapi.json",
    "POST /webhooks/wts/{secret}",
    "POST /calls",
    "POST /calls/{id}/utterances",
    "POST /calls/{id}/silence",
    "POST /calls/{id}/transfer",
    "POST /calls/{id}/end",
    "GET /healthz",
    "GET /metrics",
    "POST /api/tools/{id}/execute",
    "GET /api/appointments",
    "POST /api/appointments",
    "POST /api/appointments/search",
    "POST /api/appointments/free-times",
    "GET /api/appointments/export",
    "GET /api/appointments/{id}",
    "POST /api/appointments/{id}/move",
    "POST /api/appointments/{id}/cancel",
    "POST /api/appointments/{id}/mark",
    "PATCH /api/appointments/{id}",
    "GET /api/appointments/to-phone",
    "POST /api/appointments/sessions",
    "POST /api/appointments/{id}/free-times",
    "POST /api/appointments/{id}/phoned",
    "GET /api/waitlist",
    "POST /api/waitlist",
    "DELETE /api/waitlist/{id}",
    "GET /api/blocks",
    "GET /api/blocks/{id}",
    "POST /api/blocks/{id}/tell",
    "POST /api/blocks",
    "DELETE /api/blocks/{id}",
    "GET /api/transfers",
    "POST /api/transfers/{id}/close",
    "GET /api/conversations",
    "POST /api/conversations/search",
    "GET /api/conversations/{id}",
    "GET /api/conversations/{id}/transcript",
    "GET /api/conversations/{id}/script",
    "POST /api/conversations/{id}/take",
    "POST /api/conversations/{id}/hand-back",
    "GET /api/figures",
    "GET /api/agent",
    "PUT /api/agent",
    "GET /api/deliveries/dropped",
    "GET /api/deliveries/failed",
    "GET /api/deliveries/stuck",
    "POST /api/deliveries/{id}/retry",
    "GET /api/audit",
    "POST /api/patients/find",
    "POST /api/patients/export",
    "POST /api/patients/erase",
    "GET /api/versions",
    "GET /api/versions/{id}/file",
    "POST /api/versions/{id}/restore",
]

CONSOLE_ROUTES = [
    "GET /static/{path:path}",
    "GET /",
    "POST /",
    "GET /entrar/{token}",
    "POST /sair",
    "GET /agenda",
    "GET /agenda/eventos",
    "POST /agenda/busca",
    "GET /agenda/imprimir",
    "GET /agenda/exportar",
    "GET /agenda/planilha",
    "GET /agenda/bloqueios",
    "POST /agenda/bloqueios",
    "GET /agenda/bloqueios/{block_id:int}",
    "POST /agenda/bloqueios/{block_id:int}/avisar",
    "POST /agenda/bloqueios/{block_id:int}/liberar",
    "GET /agenda/novo",
    "POST /agenda/novo",
    "POST /agenda/novo/horarios",
    "POST /agenda/novo/sessoes",
    "GET /agenda/telefonar",
    "GET /agenda/{appointment:int}",
    "GET /agenda/{appointment:int}/turma",
    "GET /agenda/{appointment:int}/corrigir",
    "POST /agenda/{appointment:int}/corrigir",
    "POST /agenda/{appointment:int}/sessoes",
    "POST /agenda/{appointment:int}/telefonei",
    "GET /agenda/{appointment:int}/remarcar",
    "POST /agenda/{appointment:int}/remarcar",
    "POST /agenda/{appointment:int}/horarios",
    "GET /agenda/{appointment:int}/cancelar",
    "POST /agenda/{appointment:int}/cancelar",
    "POST /agenda/{appointment:int}/situacao",
    "GET /pulso",
    "GET /espera",
    "GET /espera/nova",
    "POST /espera/nova",
    "POST /espera/{entry:int}/tirar",
    "GET /transferencias",
    "POST /transferencias/{transfer:int}/concluir",
    "GET /conversas",
    "POST /conversas",
    "GET /conversas/{conversation}",
    "GET /conversas/{conversation}/roteiro",
    "POST /conversas/{conversation}/assumir",
    "POST /conversas/{conversation}/devolver",
    "GET /painel",
    "POST /painel/assistente",
    "GET /envios",
    "POST /envios",
    "POST /envios/{delivery:int}",
    "GET /senha",
    "POST /senha",
    "GET /registro",
    "GET /painel/dados",
    "POST /painel/dados",
    "POST /painel/dados/copia",
    "POST /painel/dados/apagar",
    "GET /clinica",
    "GET /clinica/revisar",
    "GET /clinica/versoes",
    "GET /clinica/versoes/{id}",
    "GET /clinica/versoes/{id}/arquivo",
    "GET /clinica/rascunho/arquivo",
    "POST /clinica/publicar",
    "POST /clinica/descartar",
    "POST /clinica/perguntas/dispensar/{turn}",
    "POST /clinica/{slug}/{id}/remover",
    "GET /clinica/versoes/{id}/restaurar",
    "POST /clinica/versoes/{id}/restaurar",
    "GET /clinica/planilha",
    "POST /clinica/planilha",
    "GET /clinica/{slug}",
    "POST /clinica/{slug}",
    "GET /clinica/{slug}/{id}",
    "POST /clinica/{slug}/{id}",
    "GET /simulador",
    "POST /simulador/mensagem",
    "POST /simulador/relogio",
    "POST /simulador/recomecar",
]

TOOLS = [
    "transferir_atendimento(motivo: str, quando: str = '', resposta: str = '') -> str",
    "consultar_horarios(nome_medico: str, nome_procedimento: str, nome_convenio: str, data_interesse: str = '',"
    " quando: str = '', dum: str = '', resposta: str = '', tipo: str = '', sessoes: str = '',"
    " unidade: str = '') -> str",
    "agendar_consulta(nome_completo: str, cpf: str, data_nascimento: str, nome_medico: str, data_exame: str,"
    " hora_exame: str, nome_procedimento: str, nome_convenio: str, responsavel: str = '', resposta: str = '',"
    " proxima_pessoa: str = '') -> str",
]

CONTEXTVARS = ["session_id", "phone", "contact_name", "current_turn"]


def usages(command, *path):
    if hasattr(command, "commands"):
        for name in command.commands:
            _, each, _ = command.resolve_command(None, [name])
            yield from usages(each, *path, name)
    else:
        yield " ".join([*path, *map(spelling, command.params)])


def spelling(parameter):
    if parameter.param_type_name == "argument":
        return parameter.name.upper()
    return " ".join(parameter.opts + parameter.secondary_opts)


def test_the_commands_and_their_flags():
    assert sorted(usages(get_command(cli))) == sorted(COMMANDS)


def test_the_list_of_commands_loads_none_of_them():
    script = "import sys; from otimus.cli.main import cli; cli(['--help'], standalone_mode=False); print(*sys.modules)"
    printed = subprocess.run([sys.executable, "-c", script], capture_output=True, check=True, encoding="utf-8").stdout
    *listed, modules = printed.splitlines()
    assert "sandbox" in "".join(listed)
    assert {name for name in modules.split() if name.startswith("otimus.")} == {"otimus.cli", "otimus.cli.main"}
    assert not {"pydantic", "sqlalchemy", "numpy", "httpx"} & set(modules.split())


def test_the_settings():
    assert sorted(VARIABLES) == sorted(SETTINGS)


async def test_the_routes():
    async with open_stage(clinic_with(), now=NOW, calls_token="calls-token") as stage:
        routes = iter_route_contexts(create_app(stage.program).routes)
        served = [f"{method} {route.path}" for route in routes for method in route.methods - {"HEAD"}]
    assert sorted(served) == sorted(ROUTES + CONSOLE_ROUTES)


def test_the_three_tools():
    assert [f"{tool.name}{inspect.signature(tool.coroutine)}" for tool in agent.TOOLS] == TOOLS
    assert all(getattr(agent, tool.name) is tool for tool in agent.TOOLS)


def test_the_contextvars_have_no_default():
    found = {name: value for name, value in vars(agent).items() if isinstance(value, ContextVar)}
    assert list(found) == CONTEXTVARS
    for variable in found.values():
        with pytest.raises(LookupError):
            variable.get()


def test_loading_a_clinic(tmp_path):
    assert list(inspect.signature(load_clinic).parameters) == ["path"]
    with pytest.raises(ClinicFileError, match=r"missing\.yaml"):
        load_clinic(str(tmp_path / "missing.yaml"))


def test_the_pytest_plugin():
    assert pytest_plugin.__all__ == ["pytest_addoption", "pytest_collect_file"]
