"""`/audio/transcriptions`, as OpenAI serves it and as a server that hosts Whisper does."""

import email
import email.policy
from io import BytesIO

import httpx
import soundfile

OPENAI_MODELS = {"gpt-transcribe": "languages[]", "whisper-1": "language", "ouvido": "languages[]"}
"""Each with the language hint that it takes. The last is an Azure deployment."""


class Transcriptions(httpx.AsyncBaseTransport):
    def __init__(self, models=OPENAI_MODELS):
        self._models = models
        self.forms, self.script = [], []

    async def handle_async_request(self, request):
        if request.headers["authorization"] != "Bearer right-key":
            return _error(401, f"Incorrect API key provided: {request.headers['authorization']}.")
        if request.method == "GET":
            is_old = request.url.path.endswith("/models/whisper-1")
            return httpx.Response(200, json={"shutdown_date": "2027-02-26" if is_old else None})
        raw = f"Content-Type: {request.headers['content-type']}\r\n\r\n".encode() + await request.aread()
        parts = email.message_from_bytes(raw, policy=email.policy.HTTP).iter_parts()
        form = {part.get_param("name", header="content-disposition"): part.get_payload(decode=True) for part in parts}
        self.forms.append(form)
        if self.script:
            return self.script.pop(0)
        model = form["model"].decode()
        if not request.url.path.endswith("/audio/transcriptions") or model not in self._models:
            return _error(404, f"The model `{model}` does not exist or you do not have access to it.")
        for name in set(form) - {"file", "model", "prompt", "response_format", self._models[model]}:
            return _error(400, f"The parameter '{name}' is not supported with this model.")
        if soundfile.info(BytesIO(form["file"])).duration < 0.1:
            return _error(400, "Audio file is too short.")
        return httpx.Response(200, json={"text": "Sim."})


def _error(status, message):
    return httpx.Response(status, json={"error": {"message": message, "type": "invalid_request_error"}})
