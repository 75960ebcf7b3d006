SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
CREATE EXTENSION IF NOT EXISTS btree_gist WITH SCHEMA public;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE public.alembic_version (
    version_num character varying(32) NOT NULL
);
CREATE TABLE public.appointments (
    id bigint NOT NULL,
    clinic_id text NOT NULL,
    visit_id text NOT NULL,
    "position" integer DEFAULT 0 NOT NULL,
    kind text DEFAULT 'exam'::text NOT NULL,
    status text DEFAULT 'booked'::text NOT NULL,
    source text NOT NULL,
    starts_at timestamp with time zone NOT NULL,
    ends_at timestamp with time zone NOT NULL,
    busy_until timestamp with time zone NOT NULL,
    doctor text DEFAULT ''::text NOT NULL,
    unit text DEFAULT ''::text NOT NULL,
    room text DEFAULT ''::text NOT NULL,
    procedure text DEFAULT ''::text NOT NULL,
    insurance text DEFAULT ''::text NOT NULL,
    plan text DEFAULT ''::text NOT NULL,
    patient_name text DEFAULT ''::text NOT NULL,
    search_name text DEFAULT ''::text NOT NULL,
    cpf text DEFAULT ''::text NOT NULL,
    guardian text DEFAULT ''::text NOT NULL,
    contact_key text DEFAULT ''::text NOT NULL,
    phone text DEFAULT ''::text NOT NULL,
    note text DEFAULT ''::text NOT NULL,
    overridden text DEFAULT ''::text NOT NULL,
    overridden_by text DEFAULT ''::text NOT NULL,
    price_cents integer,
    twins boolean DEFAULT false NOT NULL,
    birth_date date,
    conversation_id text,
    external_id text,
    created_at timestamp with time zone NOT NULL,
    moved_at timestamp with time zone,
    CONSTRAINT appointments_kind CHECK ((kind = ANY (ARRAY['exam'::text, 'block'::text]))),
    CONSTRAINT appointments_length CHECK (((busy_until - starts_at) <= '24:00:00'::interval)),
    CONSTRAINT appointments_order CHECK (((starts_at < ends_at) AND (ends_at <= busy_until))),
    CONSTRAINT appointments_source CHECK ((source = ANY (ARRAY['agent'::text, 'staff'::text]))),
    CONSTRAINT appointments_status CHECK ((status = ANY (ARRAY['booked'::text, 'confirmed'::text, 'cancelled'::text, 'attended'::text, 'no_show'::text])))
);
CREATE SEQUENCE public.appointments_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.appointments_id_seq OWNED BY public.appointments.id;
CREATE TABLE public.audit (
    id bigint NOT NULL,
    clinic_id text NOT NULL,
    actor text NOT NULL,
    action text NOT NULL,
    subject text NOT NULL,
    detail text NOT NULL,
    at timestamp with time zone NOT NULL
);
CREATE SEQUENCE public.audit_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.audit_id_seq OWNED BY public.audit.id;
CREATE TABLE public.conversations (
    id text NOT NULL,
    account text NOT NULL,
    session_id text NOT NULL,
    phone text NOT NULL,
    contact_key text NOT NULL,
    contact_name text NOT NULL,
    owner text NOT NULL,
    clinic_id text,
    lease text,
    version integer NOT NULL,
    attempts integer NOT NULL,
    last_reply_id bigint,
    created_at timestamp with time zone NOT NULL,
    owner_since timestamp with time zone,
    due_at timestamp with time zone,
    burst_ends_at timestamp with time zone,
    lease_ends_at timestamp with time zone,
    last_inbound_at timestamp with time zone,
    tags json,
    intent json,
    facts json NOT NULL,
    history json NOT NULL
);
CREATE TABLE public.function_calls (
    key text NOT NULL,
    clinic_id text NOT NULL,
    function text NOT NULL,
    conversation_id text NOT NULL,
    result json NOT NULL,
    created_at timestamp with time zone NOT NULL
);
CREATE TABLE public.inbox (
    id bigint NOT NULL,
    conversation_id text NOT NULL,
    key text NOT NULL,
    sender text NOT NULL,
    kind text NOT NULL,
    text text NOT NULL,
    media_url text,
    written_at timestamp with time zone NOT NULL,
    received_at timestamp with time zone NOT NULL,
    consumed_at timestamp with time zone,
    left_to_staff boolean NOT NULL
);
CREATE SEQUENCE public.inbox_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.inbox_id_seq OWNED BY public.inbox.id;
CREATE TABLE public.notices (
    id bigint NOT NULL,
    key text NOT NULL,
    clinic_id text NOT NULL,
    visit_id text NOT NULL,
    kind text NOT NULL,
    contact_key text NOT NULL,
    appointment_id bigint NOT NULL,
    outbox_id bigint,
    starts_at timestamp with time zone NOT NULL,
    created_at timestamp with time zone NOT NULL,
    asked_at timestamp with time zone,
    answer text
);
CREATE SEQUENCE public.notices_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.notices_id_seq OWNED BY public.notices.id;
CREATE TABLE public.opt_outs (
    clinic_id text NOT NULL,
    contact_key text NOT NULL,
    since timestamp with time zone NOT NULL
);
CREATE TABLE public.outbox (
    id bigint NOT NULL,
    conversation_id text,
    clinic_id text NOT NULL,
    kind text NOT NULL,
    status text NOT NULL,
    remote_id text,
    echo_id text,
    error text,
    attempts integer NOT NULL,
    created_at timestamp with time zone NOT NULL,
    due_at timestamp with time zone,
    sent_at timestamp with time zone,
    payload json NOT NULL
);
CREATE SEQUENCE public.outbox_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.outbox_id_seq OWNED BY public.outbox.id;
CREATE TABLE public.pauses (
    clinic_id text NOT NULL,
    since timestamp with time zone NOT NULL
);
CREATE TABLE public.sessions (
    token_hash text NOT NULL,
    login text NOT NULL,
    is_link boolean NOT NULL,
    expires_at timestamp with time zone NOT NULL
);
CREATE TABLE public.sign_in_attempts (
    id bigint NOT NULL,
    login_hash text NOT NULL,
    address text NOT NULL,
    at timestamp with time zone NOT NULL
);
CREATE SEQUENCE public.sign_in_attempts_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.sign_in_attempts_id_seq OWNED BY public.sign_in_attempts.id;
CREATE TABLE public.transfers (
    id bigint NOT NULL,
    conversation_id text NOT NULL,
    clinic_id text NOT NULL,
    reason text NOT NULL,
    note text NOT NULL,
    appointment_id bigint,
    created_at timestamp with time zone NOT NULL,
    closed_at timestamp with time zone
);
CREATE SEQUENCE public.transfers_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.transfers_id_seq OWNED BY public.transfers.id;
CREATE TABLE public.turns (
    id bigint NOT NULL,
    conversation_id text NOT NULL,
    clinic_id text NOT NULL,
    author text NOT NULL,
    stage text NOT NULL,
    at timestamp with time zone NOT NULL,
    reply_id bigint,
    booked boolean NOT NULL,
    waited_seconds double precision NOT NULL,
    trace json NOT NULL
);
CREATE SEQUENCE public.turns_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.turns_id_seq OWNED BY public.turns.id;
CREATE TABLE public.users (
    login text NOT NULL,
    clinic_id text NOT NULL,
    name text NOT NULL,
    role text NOT NULL,
    password_hash text NOT NULL
);
ALTER TABLE ONLY public.appointments ALTER COLUMN id SET DEFAULT nextval('public.appointments_id_seq'::regclass);
ALTER TABLE ONLY public.audit ALTER COLUMN id SET DEFAULT nextval('public.audit_id_seq'::regclass);
ALTER TABLE ONLY public.inbox ALTER COLUMN id SET DEFAULT nextval('public.inbox_id_seq'::regclass);
ALTER TABLE ONLY public.notices ALTER COLUMN id SET DEFAULT nextval('public.notices_id_seq'::regclass);
ALTER TABLE ONLY public.outbox ALTER COLUMN id SET DEFAULT nextval('public.outbox_id_seq'::regclass);
ALTER TABLE ONLY public.sign_in_attempts ALTER COLUMN id SET DEFAULT nextval('public.sign_in_attempts_id_seq'::regclass);
ALTER TABLE ONLY public.transfers ALTER COLUMN id SET DEFAULT nextval('public.transfers_id_seq'::regclass);
ALTER TABLE ONLY public.turns ALTER COLUMN id SET DEFAULT nextval('public.turns_id_seq'::regclass);
INSERT INTO public.alembic_version VALUES ('0006');
INSERT INTO public.appointments VALUES (1, 'ipe', 'c3109597fae646acb5eadcd52f5a735f', 0, 'exam', 'booked', 'agent', '2027-03-03 13:00:00+00', '2027-03-03 13:30:00+00', '2027-03-03 13:30:00+00', 'Dr. Caio Bittencourt', 'Barão Geraldo', 'ultrassom 1', 'Ultrassom de tireoide', 'PARTICULAR', '', 'Ana Ribeiro Melo', 'ana ribeiro melo', '52998224725', '', '+5519900000001', '+5519900000001', '', '', '', 19000, false, '1990-05-20', '2db27367259d5d503b3e', NULL, '2027-03-01 12:00:32+00', NULL);
INSERT INTO public.conversations VALUES ('2db27367259d5d503b3e', 'main', 'booked', '+5519900000001', '+5519900000001', '', 'agent', 'ipe', NULL, 4, 0, 4, '2027-03-01 12:00:05+00', NULL, NULL, NULL, '2027-03-01 12:00:47+00', '2027-03-01 12:00:29+00', '[]', NULL, '{"draft": {"wanted": false, "exams": [], "unclear_exams": [], "insurance": "PARTICULAR", "plan": "", "uninsured": false, "doctor": "", "unclear_doctors": [], "gender": null, "unit": "", "when": {"days": [], "weekdays": [], "not_days": [], "times": [], "hours": [], "soonest": false, "no_preference": false, "move": null, "problem": null}, "last_period": null, "last_period_exact": false, "twins": false, "for_whom": null, "relative": "", "age": null, "patient": {"name": "", "cpf": "", "birth_date": null, "guardian": "", "returning": false}, "first_name": "", "no_cpf": false, "companion": {"name": "", "cpf": "", "birth_date": null, "guardian": "", "returning": false}, "besides": "", "inherited": true, "offers": [], "shown": [], "seen": [], "skipped": [], "choice": null, "read_back": null}, "question": "nothing", "greeted": true, "pregnant": false, "last_reply": "Agendamento confirmado, Ana! \u2705\n\n\ud83e\ude7a Ultrassom de tireoide, com o Dr. Caio Bittencourt\n\ud83d\udcc5 quarta-feira, 03/03, \u00e0s 10:00\n\ud83d\udcb3 Particular, R$ 190,00\n\ud83d\udccd Unidade Bar\u00e3o Geraldo: Avenida das Sibipirunas, 1210, sala 8, Bar\u00e3o Geraldo, Campinas", "last_day": "2027-03-01", "words": ["quero marcar ultrassom de tireoide particular dia 03/03", "\u00e0s 10h", "Ana Ribeiro Melo, [CPF_1], 20/05/1990", "sim"], "cpfs": {"1": "52998224725"}, "attachments": 0, "searched": [], "topics": [], "errand": null, "last_exams": ["Ultrassom de tireoide"], "misses": 0, "idle": 0, "transferred": null, "guidance": null, "reached": "booked"}', '[[{"role": "user", "content": "quero marcar ultrassom de tireoide particular dia 03/03"}, {"role": "assistant", "tool_calls": [{"type": "function", "id": "call_a4cc634f26254d4da5bf9155", "function": {"name": "consultar_horarios", "arguments": "{\"nome_medico\": \"\", \"nome_procedimento\": \"Ultrassom de tireoide\", \"nome_convenio\": \"PARTICULAR\", \"data_interesse\": \"2027-03-03\"}"}}], "content": ""}, {"role": "tool", "tool_call_id": "call_a4cc634f26254d4da5bf9155", "content": "HORARIOS: Ultrassom de tireoide (Particular, R$ 190,00)\n- quarta-feira, 03/03 (2027-03-03), Dr. Caio Bittencourt, unidade Bar\u00e3o Geraldo: 08:00, 08:30, 09:00, 09:30, 10:00, 10:30, 11:00, 11:30\nBusca de 03/03/2027 a 03/03/2027. S\u00e3o todos os do dia."}, {"role": "assistant", "content": "Ol\u00e1! Sou Lia, assistente virtual da Cl\u00ednica Ip\u00ea Medicina Fetal. Se preferir falar com uma pessoa, \u00e9 s\u00f3 pedir.\n\nPara Ultrassom de tireoide, tenho estes hor\u00e1rios, com o Dr. Caio Bittencourt, na unidade Bar\u00e3o Geraldo:\n1. quarta-feira, 03/03, \u00e0s 08:00\n2. quarta-feira, 03/03, \u00e0s 08:30\n3. quarta-feira, 03/03, \u00e0s 09:00\n4. quarta-feira, 03/03, \u00e0s 10:00\n5. quarta-feira, 03/03, \u00e0s 10:30\n6. quarta-feira, 03/03, \u00e0s 11:30\nQual fica melhor? Se preferir outra hora nesse dia, \u00e9 s\u00f3 dizer."}], [{"role": "user", "content": "\u00e0s 10h"}, {"role": "assistant", "content": "\u00d3timo: quarta-feira, 03/03, \u00e0s 10:00, com o Dr. Caio Bittencourt. Para marcar, me passe por favor o nome completo, o CPF e a data de nascimento."}], [{"role": "user", "content": "Ana Ribeiro Melo, [CPF_1], 20/05/1990"}, {"role": "assistant", "tool_calls": [{"type": "function", "id": "call_3ebfbea343844fa7b7db2aab", "function": {"name": "agendar_consulta", "arguments": "{\"nome_completo\": \"Ana Ribeiro Melo\", \"cpf\": \"[CPF_1]\", \"data_nascimento\": \"1990-05-20\", \"nome_medico\": \"Dr. Caio Bittencourt\", \"data_exame\": \"2027-03-03\", \"hora_exame\": \"10:00\", \"nome_procedimento\": \"Ultrassom de tireoide\", \"nome_convenio\": \"PARTICULAR\"}"}}], "content": ""}, {"role": "tool", "tool_call_id": "call_3ebfbea343844fa7b7db2aab", "content": "CONFIRMACAO_PENDENTE: o sistema leu os dados de volta e espera o sim da paciente. Nada foi marcado ainda."}, {"role": "assistant", "content": "Confere para mim, por favor?\n\n\ud83d\udc64 Ana Ribeiro Melo\nCPF informado, nascimento em 20/05/1990\n\ud83e\ude7a Ultrassom de tireoide, com o Dr. Caio Bittencourt\n\ud83d\udcc5 quarta-feira, 03/03, \u00e0s 10:00\n\ud83d\udcb3 Particular, R$ 190,00\n\ud83d\udccd Unidade Bar\u00e3o Geraldo: Avenida das Sibipirunas, 1210, sala 8, Bar\u00e3o Geraldo, Campinas\n\nPosso confirmar?"}], [{"role": "user", "content": "sim"}, {"role": "assistant", "tool_calls": [{"type": "function", "id": "call_59e1db89e53948988ed0f6a2", "function": {"name": "agendar_consulta", "arguments": "{\"nome_completo\": \"Ana Ribeiro Melo\", \"cpf\": \"[CPF_1]\", \"data_nascimento\": \"1990-05-20\", \"nome_medico\": \"Dr. Caio Bittencourt\", \"data_exame\": \"2027-03-03\", \"hora_exame\": \"10:00\", \"nome_procedimento\": \"Ultrassom de tireoide\", \"nome_convenio\": \"PARTICULAR\"}"}}], "content": ""}, {"role": "tool", "tool_call_id": "call_59e1db89e53948988ed0f6a2", "content": "AGENDADO: o sistema enviou a confirma\u00e7\u00e3o \u00e0 paciente."}, {"role": "assistant", "content": "Agendamento confirmado, Ana! \u2705\n\n\ud83e\ude7a Ultrassom de tireoide, com o Dr. Caio Bittencourt\n\ud83d\udcc5 quarta-feira, 03/03, \u00e0s 10:00\n\ud83d\udcb3 Particular, R$ 190,00\n\ud83d\udccd Unidade Bar\u00e3o Geraldo: Avenida das Sibipirunas, 1210, sala 8, Bar\u00e3o Geraldo, Campinas"}]]');
INSERT INTO public.conversations VALUES ('77f00a74791d395b6d4c', 'main', 'transferred', '+5519900000002', '+5519900000002', '', 'waiting', 'ipe', NULL, 1, 0, 6, '2027-03-02 13:03:05+00', '2027-03-02 13:03:08+00', NULL, NULL, '2027-03-02 13:03:23+00', '2027-03-02 13:03:05+00', '[]', NULL, '{"draft": {"wanted": false, "exams": [], "unclear_exams": [], "insurance": "", "plan": "", "uninsured": false, "doctor": "", "unclear_doctors": [], "gender": null, "unit": "", "when": {"days": [], "weekdays": [], "not_days": [], "times": [], "hours": [], "soonest": false, "no_preference": false, "move": null, "problem": null}, "last_period": null, "last_period_exact": false, "twins": false, "for_whom": null, "relative": "", "age": null, "patient": {"name": "", "cpf": "", "birth_date": null, "guardian": "", "returning": false}, "first_name": "", "no_cpf": false, "companion": {"name": "", "cpf": "", "birth_date": null, "guardian": "", "returning": false}, "besides": "", "inherited": false, "offers": [], "shown": [], "seen": [], "skipped": [], "choice": null, "read_back": null}, "question": "nothing", "greeted": true, "pregnant": false, "last_reply": "Ol\u00e1! Sou Lia, assistente virtual da Cl\u00ednica Ip\u00ea Medicina Fetal.\n\nJ\u00e1 passei a conversa, e uma pessoa da equipe continua com voc\u00ea por aqui.", "last_day": "2027-03-02", "words": ["quero falar com uma atendente"], "cpfs": {}, "attachments": 0, "searched": [], "topics": [], "errand": null, "last_exams": [], "misses": 0, "idle": 0, "transferred": "person", "guidance": null, "reached": "greeted"}', '[[{"role": "user", "content": "quero falar com uma atendente"}, {"role": "assistant", "tool_calls": [{"type": "function", "id": "call_67b14b2d5ddb4444a300e9a6", "function": {"name": "transferir_atendimento", "arguments": "{\"motivo\": \"Pedido de atendente\"}"}}], "content": ""}, {"role": "tool", "tool_call_id": "call_67b14b2d5ddb4444a300e9a6", "content": "Atendimento transferido com sucesso."}, {"role": "assistant", "content": "Ol\u00e1! Sou Lia, assistente virtual da Cl\u00ednica Ip\u00ea Medicina Fetal.\n\nJ\u00e1 passei a conversa, e uma pessoa da equipe continua com voc\u00ea por aqui."}]]');
INSERT INTO public.conversations VALUES ('7bfb6c29dec1015ab985', 'main', 'read-back', '+5519900000003', '+5519900000003', '', 'agent', 'ipe', NULL, 3, 0, 10, '2027-03-02 13:03:13+00', NULL, NULL, NULL, '2027-03-02 13:03:47+00', '2027-03-02 13:03:29+00', '[]', NULL, '{"draft": {"wanted": true, "exams": ["Ultrassom de tireoide"], "unclear_exams": [], "insurance": "PARTICULAR", "plan": "", "uninsured": false, "doctor": "", "unclear_doctors": [], "gender": null, "unit": "", "when": {"days": [["2027-03-05", "2027-03-05"]], "weekdays": [], "not_days": [], "times": ["11:00:00"], "hours": [], "soonest": false, "no_preference": false, "move": null, "problem": null}, "last_period": null, "last_period_exact": false, "twins": false, "for_whom": null, "relative": "", "age": null, "patient": {"name": "Beatriz Souza Lima", "cpf": "11144477735", "birth_date": "1995-01-02", "guardian": "", "returning": false}, "first_name": "", "no_cpf": false, "companion": {"name": "", "cpf": "", "birth_date": null, "guardian": "", "returning": false}, "besides": "", "inherited": false, "offers": [{"slots": [{"procedure": "Ultrassom de tireoide", "doctor": "Dr. Caio Bittencourt", "start": "2027-03-05T08:00:00-03:00", "end": "2027-03-05T08:30:00-03:00", "busy_until": "2027-03-05T08:30:00-03:00", "room": "ultrassom 1", "price": "190.00"}], "insurance": "PARTICULAR", "plan": "", "unit": "Bar\u00e3o Geraldo", "twins": false}, {"slots": [{"procedure": "Ultrassom de tireoide", "doctor": "Dr. Caio Bittencourt", "start": "2027-03-05T08:30:00-03:00", "end": "2027-03-05T09:00:00-03:00", "busy_until": "2027-03-05T09:00:00-03:00", "room": "ultrassom 1", "price": "190.00"}], "insurance": "PARTICULAR", "plan": "", "unit": "Bar\u00e3o Geraldo", "twins": false}, {"slots": [{"procedure": "Ultrassom de tireoide", "doctor": "Dr. Caio Bittencourt", "start": "2027-03-05T09:00:00-03:00", "end": "2027-03-05T09:30:00-03:00", "busy_until": "2027-03-05T09:30:00-03:00", "room": "ultrassom 1", "price": "190.00"}], "insurance": "PARTICULAR", "plan": "", "unit": "Bar\u00e3o Geraldo", "twins": false}, {"slots": [{"procedure": "Ultrassom de tireoide", "doctor": "Dr. Caio Bittencourt", "start": "2027-03-05T09:30:00-03:00", "end": "2027-03-05T10:00:00-03:00", "busy_until": "2027-03-05T10:00:00-03:00", "room": "ultrassom 1", "price": "190.00"}], "insurance": "PARTICULAR", "plan": "", "unit": "Bar\u00e3o Geraldo", "twins": false}, {"slots": [{"procedure": "Ultrassom de tireoide", "doctor": "Dr. Caio Bittencourt", "start": "2027-03-05T10:00:00-03:00", "end": "2027-03-05T10:30:00-03:00", "busy_until": "2027-03-05T10:30:00-03:00", "room": "ultrassom 1", "price": "190.00"}], "insurance": "PARTICULAR", "plan": "", "unit": "Bar\u00e3o Geraldo", "twins": false}, {"slots": [{"procedure": "Ultrassom de tireoide", "doctor": "Dr. Caio Bittencourt", "start": "2027-03-05T10:30:00-03:00", "end": "2027-03-05T11:00:00-03:00", "busy_until": "2027-03-05T11:00:00-03:00", "room": "ultrassom 1", "price": "190.00"}], "insurance": "PARTICULAR", "plan": "", "unit": "Bar\u00e3o Geraldo", "twins": false}, {"slots": [{"procedure": "Ultrassom de tireoide", "doctor": "Dr. Caio Bittencourt", "start": "2027-03-05T11:00:00-03:00", "end": "2027-03-05T11:30:00-03:00", "busy_until": "2027-03-05T11:30:00-03:00", "room": "ultrassom 1", "price": "190.00"}], "insurance": "PARTICULAR", "plan": "", "unit": "Bar\u00e3o Geraldo", "twins": false}, {"slots": [{"procedure": "Ultrassom de tireoide", "doctor": "Dr. Caio Bittencourt", "start": "2027-03-05T11:30:00-03:00", "end": "2027-03-05T12:00:00-03:00", "busy_until": "2027-03-05T12:00:00-03:00", "room": "ultrassom 1", "price": "190.00"}], "insurance": "PARTICULAR", "plan": "", "unit": "Bar\u00e3o Geraldo", "twins": false}], "shown": [{"slots": [{"procedure": "Ultrassom de tireoide", "doctor": "Dr. Caio Bittencourt", "start": "2027-03-05T08:00:00-03:00", "end": "2027-03-05T08:30:00-03:00", "busy_until": "2027-03-05T08:30:00-03:00", "room": "ultrassom 1", "price": "190.00"}], "insurance": "PARTICULAR", "plan": "", "unit": "Bar\u00e3o Geraldo", "twins": false}, {"slots": [{"procedure": "Ultrassom de tireoide", "doctor": "Dr. Caio Bittencourt", "start": "2027-03-05T08:30:00-03:00", "end": "2027-03-05T09:00:00-03:00", "busy_until": "2027-03-05T09:00:00-03:00", "room": "ultrassom 1", "price": "190.00"}], "insurance": "PARTICULAR", "plan": "", "unit": "Bar\u00e3o Geraldo", "twins": false}, {"slots": [{"procedure": "Ultrassom de tireoide", "doctor": "Dr. Caio Bittencourt", "start": "2027-03-05T09:00:00-03:00", "end": "2027-03-05T09:30:00-03:00", "busy_until": "2027-03-05T09:30:00-03:00", "room": "ultrassom 1", "price": "190.00"}], "insurance": "PARTICULAR", "plan": "", "unit": "Bar\u00e3o Geraldo", "twins": false}, {"slots": [{"procedure": "Ultrassom de tireoide", "doctor": "Dr. Caio Bittencourt", "start": "2027-03-05T10:00:00-03:00", "end": "2027-03-05T10:30:00-03:00", "busy_until": "2027-03-05T10:30:00-03:00", "room": "ultrassom 1", "price": "190.00"}], "insurance": "PARTICULAR", "plan": "", "unit": "Bar\u00e3o Geraldo", "twins": false}, {"slots": [{"procedure": "Ultrassom de tireoide", "doctor": "Dr. Caio Bittencourt", "start": "2027-03-05T10:30:00-03:00", "end": "2027-03-05T11:00:00-03:00", "busy_until": "2027-03-05T11:00:00-03:00", "room": "ultrassom 1", "price": "190.00"}], "insurance": "PARTICULAR", "plan": "", "unit": "Bar\u00e3o Geraldo", "twins": false}, {"slots": [{"procedure": "Ultrassom de tireoide", "doctor": "Dr. Caio Bittencourt", "start": "2027-03-05T11:30:00-03:00", "end": "2027-03-05T12:00:00-03:00", "busy_until": "2027-03-05T12:00:00-03:00", "room": "ultrassom 1", "price": "190.00"}], "insurance": "PARTICULAR", "plan": "", "unit": "Bar\u00e3o Geraldo", "twins": false}], "seen": ["2027-03-05T08:00:00-03:00", "2027-03-05T08:30:00-03:00", "2027-03-05T09:00:00-03:00", "2027-03-05T10:00:00-03:00", "2027-03-05T10:30:00-03:00", "2027-03-05T11:30:00-03:00"], "skipped": [], "choice": "2027-03-05T11:00:00-03:00", "read_back": {"id": "1dfa78a164414054820e7d32db45499e", "visit": {"slots": [{"procedure": "Ultrassom de tireoide", "doctor": "Dr. Caio Bittencourt", "start": "2027-03-05T11:00:00-03:00", "end": "2027-03-05T11:30:00-03:00", "busy_until": "2027-03-05T11:30:00-03:00", "room": "ultrassom 1", "price": "190.00"}], "insurance": "PARTICULAR", "plan": "", "unit": "Bar\u00e3o Geraldo", "twins": false}, "patient": {"name": "Beatriz Souza Lima", "cpf": "11144477735", "birth_date": "1995-01-02", "guardian": ""}, "at": "2027-03-02T10:03:32-03:00"}}, "question": "read_back", "greeted": true, "pregnant": false, "last_reply": "Confere para mim, por favor?\n\n\ud83d\udc64 Beatriz Souza Lima\nCPF informado, nascimento em 02/01/1995\n\ud83e\ude7a Ultrassom de tireoide, com o Dr. Caio Bittencourt\n\ud83d\udcc5 sexta-feira, 05/03, \u00e0s 11:00\n\ud83d\udcb3 Particular, R$ 190,00\n\ud83d\udccd Unidade Bar\u00e3o Geraldo: Avenida das Sibipirunas, 1210, sala 8, Bar\u00e3o Geraldo, Campinas\n\nPosso confirmar?", "last_day": "2027-03-02", "words": ["quero marcar ultrassom de tireoide particular dia 05/03", "\u00e0s 11h", "Beatriz Souza Lima, [CPF_1], 02/01/1995"], "cpfs": {"1": "11144477735"}, "attachments": 0, "searched": [["2027-03-05", "2027-03-05", true]], "topics": [], "errand": null, "last_exams": [], "misses": 0, "idle": 0, "transferred": null, "guidance": null, "reached": "greeted"}', '[[{"role": "user", "content": "quero marcar ultrassom de tireoide particular dia 05/03"}, {"role": "assistant", "tool_calls": [{"type": "function", "id": "call_0bc3d7cc76f34870a9dfb3d0", "function": {"name": "consultar_horarios", "arguments": "{\"nome_medico\": \"\", \"nome_procedimento\": \"Ultrassom de tireoide\", \"nome_convenio\": \"PARTICULAR\", \"data_interesse\": \"2027-03-05\"}"}}], "content": ""}, {"role": "tool", "tool_call_id": "call_0bc3d7cc76f34870a9dfb3d0", "content": "HORARIOS: Ultrassom de tireoide (Particular, R$ 190,00)\n- sexta-feira, 05/03 (2027-03-05), Dr. Caio Bittencourt, unidade Bar\u00e3o Geraldo: 08:00, 08:30, 09:00, 09:30, 10:00, 10:30, 11:00, 11:30\nBusca de 05/03/2027 a 05/03/2027. S\u00e3o todos os do dia."}, {"role": "assistant", "content": "Ol\u00e1! Sou Lia, assistente virtual da Cl\u00ednica Ip\u00ea Medicina Fetal. Se preferir falar com uma pessoa, \u00e9 s\u00f3 pedir.\n\nPara Ultrassom de tireoide, tenho estes hor\u00e1rios, com o Dr. Caio Bittencourt, na unidade Bar\u00e3o Geraldo:\n1. sexta-feira, 05/03, \u00e0s 08:00\n2. sexta-feira, 05/03, \u00e0s 08:30\n3. sexta-feira, 05/03, \u00e0s 09:00\n4. sexta-feira, 05/03, \u00e0s 10:00\n5. sexta-feira, 05/03, \u00e0s 10:30\n6. sexta-feira, 05/03, \u00e0s 11:30\nQual fica melhor? Se preferir outra hora nesse dia, \u00e9 s\u00f3 dizer."}], [{"role": "user", "content": "\u00e0s 11h"}, {"role": "assistant", "content": "\u00d3timo: sexta-feira, 05/03, \u00e0s 11:00, com o Dr. Caio Bittencourt. Para marcar, me passe por favor o nome completo, o CPF e a data de nascimento."}], [{"role": "user", "content": "Beatriz Souza Lima, [CPF_1], 02/01/1995"}, {"role": "assistant", "tool_calls": [{"type": "function", "id": "call_e3b2673af06b44049560a1ff", "function": {"name": "agendar_consulta", "arguments": "{\"nome_completo\": \"Beatriz Souza Lima\", \"cpf\": \"[CPF_1]\", \"data_nascimento\": \"1995-01-02\", \"nome_medico\": \"Dr. Caio Bittencourt\", \"data_exame\": \"2027-03-05\", \"hora_exame\": \"11:00\", \"nome_procedimento\": \"Ultrassom de tireoide\", \"nome_convenio\": \"PARTICULAR\"}"}}], "content": ""}, {"role": "tool", "tool_call_id": "call_e3b2673af06b44049560a1ff", "content": "CONFIRMACAO_PENDENTE: o sistema leu os dados de volta e espera o sim da paciente. Nada foi marcado ainda."}, {"role": "assistant", "content": "Confere para mim, por favor?\n\n\ud83d\udc64 Beatriz Souza Lima\nCPF informado, nascimento em 02/01/1995\n\ud83e\ude7a Ultrassom de tireoide, com o Dr. Caio Bittencourt\n\ud83d\udcc5 sexta-feira, 05/03, \u00e0s 11:00\n\ud83d\udcb3 Particular, R$ 190,00\n\ud83d\udccd Unidade Bar\u00e3o Geraldo: Avenida das Sibipirunas, 1210, sala 8, Bar\u00e3o Geraldo, Campinas\n\nPosso confirmar?"}]]');
INSERT INTO public.conversations VALUES ('5362974725a993b1d126', 'main', 'unanswered', '+5519900000004', '+5519900000004', '', 'agent', 'ipe', NULL, 1, 0, NULL, '2027-03-02 13:03:32+00', NULL, '2027-03-02 13:03:35+00', '2027-03-02 13:03:47+00', NULL, '2027-03-02 13:03:32+00', NULL, NULL, '{}', '[]');
INSERT INTO public.inbox VALUES (1, '2db27367259d5d503b3e', '2f480f05-949a-464e-aee2-75bef09c1d4e', 'patient', 'text', 'quero marcar ultrassom de tireoide particular dia 03/03', NULL, '2027-03-01 12:00:05+00', '2027-03-01 12:00:05+00', '2027-03-01 12:00:08+00', false);
INSERT INTO public.inbox VALUES (2, '2db27367259d5d503b3e', 'ba282c18-5c58-4f80-9349-8c0630a92c75', 'patient', 'text', 'às 10h', NULL, '2027-03-01 12:00:13+00', '2027-03-01 12:00:13+00', '2027-03-01 12:00:16+00', false);
INSERT INTO public.inbox VALUES (3, '2db27367259d5d503b3e', 'f517f758-dab8-4673-821c-7efee4e661cd', 'patient', 'text', 'Ana Ribeiro Melo, 529.982.247-25, 20/05/1990', NULL, '2027-03-01 12:00:21+00', '2027-03-01 12:00:21+00', '2027-03-01 12:00:24+00', false);
INSERT INTO public.inbox VALUES (4, '2db27367259d5d503b3e', 'e7d33bd1-8b54-46f2-a5c8-8869a20e0207', 'patient', 'text', 'sim', NULL, '2027-03-01 12:00:29+00', '2027-03-01 12:00:29+00', '2027-03-01 12:00:32+00', false);
INSERT INTO public.inbox VALUES (5, '77f00a74791d395b6d4c', '4dbcc8d2-b7b3-4a40-a94a-701631bed5d0', 'patient', 'text', 'quero falar com uma atendente', NULL, '2027-03-02 13:03:05+00', '2027-03-02 13:03:05+00', '2027-03-02 13:03:08+00', false);
INSERT INTO public.inbox VALUES (6, '7bfb6c29dec1015ab985', 'd9c0c1bc-920c-418d-9aaa-52f8b74f3ab8', 'patient', 'text', 'quero marcar ultrassom de tireoide particular dia 05/03', NULL, '2027-03-02 13:03:13+00', '2027-03-02 13:03:13+00', '2027-03-02 13:03:16+00', false);
INSERT INTO public.inbox VALUES (7, '7bfb6c29dec1015ab985', 'd830a321-678d-4145-a850-12309a0e1be1', 'patient', 'text', 'às 11h', NULL, '2027-03-02 13:03:21+00', '2027-03-02 13:03:21+00', '2027-03-02 13:03:24+00', false);
INSERT INTO public.inbox VALUES (8, '7bfb6c29dec1015ab985', 'e0d5d55e-dfff-4fc0-81af-c32dddda7396', 'patient', 'text', 'Beatriz Souza Lima, 111.444.777-35, 02/01/1995', NULL, '2027-03-02 13:03:29+00', '2027-03-02 13:03:29+00', '2027-03-02 13:03:32+00', false);
INSERT INTO public.inbox VALUES (9, '5362974725a993b1d126', '6c5411b4-f8ba-43c3-a578-4aee5885ab96', 'patient', 'text', 'qual o endereço?', NULL, '2027-03-02 13:03:32+00', '2027-03-02 13:03:32+00', NULL, false);
INSERT INTO public.notices VALUES (1, '1:1804078800.0:1803992400.0', 'ipe', 'c3109597fae646acb5eadcd52f5a735f', 'reminder', '+5519900000001', 1, 5, '2027-03-03 13:00:00+00', '2027-03-02 13:00:32+00', NULL, NULL);
INSERT INTO public.outbox VALUES (1, '2db27367259d5d503b3e', 'ipe', 'message', 'sent', '03deef49-6692-4990-8298-11a3b712f64f', '03deef49-6692-4990-8298-11a3b712f64f', NULL, 1, '2027-03-01 12:00:08+00', NULL, '2027-03-01 12:00:08+00', '{"text": "Ol\u00e1! Sou Lia, assistente virtual da Cl\u00ednica Ip\u00ea Medicina Fetal. Se preferir falar com uma pessoa, \u00e9 s\u00f3 pedir.\n\nPara Ultrassom de tireoide, tenho estes hor\u00e1rios, com o Dr. Caio Bittencourt, na unidade Bar\u00e3o Geraldo:\n1. quarta-feira, 03/03, \u00e0s 08:00\n2. quarta-feira, 03/03, \u00e0s 08:30\n3. quarta-feira, 03/03, \u00e0s 09:00\n4. quarta-feira, 03/03, \u00e0s 10:00\n5. quarta-feira, 03/03, \u00e0s 10:30\n6. quarta-feira, 03/03, \u00e0s 11:30\nQual fica melhor? Se preferir outra hora nesse dia, \u00e9 s\u00f3 dizer.", "essential": false, "confirms": []}');
INSERT INTO public.outbox VALUES (2, '2db27367259d5d503b3e', 'ipe', 'message', 'sent', 'ad25d97c-edd3-4f05-beb3-6cb4815f67aa', 'ad25d97c-edd3-4f05-beb3-6cb4815f67aa', NULL, 1, '2027-03-01 12:00:16+00', NULL, '2027-03-01 12:00:16+00', '{"text": "\u00d3timo: quarta-feira, 03/03, \u00e0s 10:00, com o Dr. Caio Bittencourt. Para marcar, me passe por favor o nome completo, o CPF e a data de nascimento.", "essential": false, "confirms": []}');
INSERT INTO public.outbox VALUES (3, '2db27367259d5d503b3e', 'ipe', 'message', 'sent', 'dde76e29-3bcf-4d35-b880-da9d97a0993f', 'dde76e29-3bcf-4d35-b880-da9d97a0993f', NULL, 1, '2027-03-01 12:00:24+00', NULL, '2027-03-01 12:00:24+00', '{"text": "Confere para mim, por favor?\n\n\ud83d\udc64 Ana Ribeiro Melo\nCPF \u2022\u2022\u2022.982.247-\u2022\u2022, nascimento em 20/05/1990\n\ud83e\ude7a Ultrassom de tireoide, com o Dr. Caio Bittencourt\n\ud83d\udcc5 quarta-feira, 03/03, \u00e0s 10:00\n\ud83d\udcb3 Particular, R$ 190,00\n\ud83d\udccd Unidade Bar\u00e3o Geraldo: Avenida das Sibipirunas, 1210, sala 8, Bar\u00e3o Geraldo, Campinas\n\nPosso confirmar?", "essential": false, "confirms": []}');
INSERT INTO public.outbox VALUES (4, '2db27367259d5d503b3e', 'ipe', 'message', 'sent', 'e44eb5c4-66ae-4bd4-a33b-88704b48ddf9', 'e44eb5c4-66ae-4bd4-a33b-88704b48ddf9', NULL, 1, '2027-03-01 12:00:32+00', NULL, '2027-03-01 12:00:32+00', '{"text": "Agendamento confirmado, Ana! \u2705\n\n\ud83e\ude7a Ultrassom de tireoide, com o Dr. Caio Bittencourt\n\ud83d\udcc5 quarta-feira, 03/03, \u00e0s 10:00\n\ud83d\udcb3 Particular, R$ 190,00\n\ud83d\udccd Unidade Bar\u00e3o Geraldo: Avenida das Sibipirunas, 1210, sala 8, Bar\u00e3o Geraldo, Campinas", "essential": true, "confirms": [1]}');
INSERT INTO public.outbox VALUES (5, NULL, 'ipe', 'notice', 'sent', '473a2ddd-2c0f-461e-93fb-935f71b20b11', '473a2ddd-2c0f-461e-93fb-935f71b20b11', NULL, 1, '2027-03-02 13:00:32+00', NULL, '2027-03-02 13:00:32+00', '{"about": "reminder", "appointment": 1, "start": "2027-03-03T10:00:00-03:00", "phone": "+5519900000001", "contact_key": "+5519900000001", "text": "Ol\u00e1! Este \u00e9 um lembrete autom\u00e1tico da Cl\u00ednica Ip\u00ea Medicina Fetal. Ana tem hor\u00e1rio marcado:\n\n\ud83e\ude7a Ultrassom de tireoide, com Dr. Caio Bittencourt\n\ud83d\udcc5 quarta-feira, 03/03, \u00e0s 10:00\n\ud83d\udccd Avenida das Sibipirunas, 1210, sala 8, Bar\u00e3o Geraldo, Campinas\n\nResponda *sim* para confirmar a presen\u00e7a, ou avise se n\u00e3o puder vir. Para n\u00e3o receber lembretes, escreva *parar*.", "template": {"id": "8b0d7c52-1e4f-4a69-b3d0-5c2f9e6a7b01", "parameters": {"nome": "Ana", "exame": "Ultrassom de tireoide", "quando": "quarta-feira, 03/03, \u00e0s 10:00", "endereco": "Avenida das Sibipirunas, 1210, sala 8, Bar\u00e3o Geraldo, Campinas", "preparo": "-"}}}');
INSERT INTO public.outbox VALUES (7, '77f00a74791d395b6d4c', 'ipe', 'note', 'sent', '6e1245b3-1e19-463d-ad85-a0338bc01e11', NULL, NULL, 1, '2027-03-02 13:03:08+00', NULL, '2027-03-02 13:03:08+00', '{"text": "Motivo: Pedido de atendente.\nEscreveu: \u201cquero falar com uma atendente\u201d"}');
INSERT INTO public.outbox VALUES (6, '77f00a74791d395b6d4c', 'ipe', 'message', 'sent', '1bef331d-c2a3-462d-8b17-cd8b0fdd2882', '1bef331d-c2a3-462d-8b17-cd8b0fdd2882', NULL, 1, '2027-03-02 13:03:08+00', NULL, '2027-03-02 13:03:08+00', '{"text": "Ol\u00e1! Sou Lia, assistente virtual da Cl\u00ednica Ip\u00ea Medicina Fetal.\n\nJ\u00e1 passei a conversa, e uma pessoa da equipe continua com voc\u00ea por aqui.", "essential": true, "confirms": []}');
INSERT INTO public.outbox VALUES (8, '7bfb6c29dec1015ab985', 'ipe', 'message', 'sent', 'd48c0a04-a56b-49b3-97d4-d927667ce884', 'd48c0a04-a56b-49b3-97d4-d927667ce884', NULL, 1, '2027-03-02 13:03:16+00', NULL, '2027-03-02 13:03:16+00', '{"text": "Ol\u00e1! Sou Lia, assistente virtual da Cl\u00ednica Ip\u00ea Medicina Fetal. Se preferir falar com uma pessoa, \u00e9 s\u00f3 pedir.\n\nPara Ultrassom de tireoide, tenho estes hor\u00e1rios, com o Dr. Caio Bittencourt, na unidade Bar\u00e3o Geraldo:\n1. sexta-feira, 05/03, \u00e0s 08:00\n2. sexta-feira, 05/03, \u00e0s 08:30\n3. sexta-feira, 05/03, \u00e0s 09:00\n4. sexta-feira, 05/03, \u00e0s 10:00\n5. sexta-feira, 05/03, \u00e0s 10:30\n6. sexta-feira, 05/03, \u00e0s 11:30\nQual fica melhor? Se preferir outra hora nesse dia, \u00e9 s\u00f3 dizer.", "essential": false, "confirms": []}');
INSERT INTO public.outbox VALUES (9, '7bfb6c29dec1015ab985', 'ipe', 'message', 'sent', '09a5b3f7-e361-4d8a-a13c-5cfeccf098b3', '09a5b3f7-e361-4d8a-a13c-5cfeccf098b3', NULL, 1, '2027-03-02 13:03:24+00', NULL, '2027-03-02 13:03:24+00', '{"text": "\u00d3timo: sexta-feira, 05/03, \u00e0s 11:00, com o Dr. Caio Bittencourt. Para marcar, me passe por favor o nome completo, o CPF e a data de nascimento.", "essential": false, "confirms": []}');
INSERT INTO public.outbox VALUES (10, '7bfb6c29dec1015ab985', 'ipe', 'message', 'sent', 'ac9fc89c-d171-45c8-adb0-8f2e704ac19d', 'ac9fc89c-d171-45c8-adb0-8f2e704ac19d', NULL, 1, '2027-03-02 13:03:32+00', NULL, '2027-03-02 13:03:32+00', '{"text": "Confere para mim, por favor?\n\n\ud83d\udc64 Beatriz Souza Lima\nCPF \u2022\u2022\u2022.444.777-\u2022\u2022, nascimento em 02/01/1995\n\ud83e\ude7a Ultrassom de tireoide, com o Dr. Caio Bittencourt\n\ud83d\udcc5 sexta-feira, 05/03, \u00e0s 11:00\n\ud83d\udcb3 Particular, R$ 190,00\n\ud83d\udccd Unidade Bar\u00e3o Geraldo: Avenida das Sibipirunas, 1210, sala 8, Bar\u00e3o Geraldo, Campinas\n\nPosso confirmar?", "essential": false, "confirms": []}');
INSERT INTO public.transfers VALUES (1, '77f00a74791d395b6d4c', 'ipe', 'person', 'Motivo: Pedido de atendente.
Escreveu: “quero falar com uma atendente”', NULL, '2027-03-02 13:03:08+00', NULL);
INSERT INTO public.turns VALUES (1, '2db27367259d5d503b3e', 'ipe', 'guided', 'offered', '2027-03-01 12:00:08+00', 1, false, 3, '[{"step": "tool", "name": "consultar_horarios", "arguments": {"nome_medico": "", "nome_procedimento": "Ultrassom de tireoide", "nome_convenio": "PARTICULAR", "data_interesse": "2027-03-03"}, "result": "HORARIOS: Ultrassom de tireoide (Particular, R$ 190,00)\n- quarta-feira, 03/03 (2027-03-03), Dr. Caio Bittencourt, unidade Bar\u00e3o Geraldo: 08:00, 08:30, 09:00, 09:30, 10:00, 10:30, 11:00, 11:30\nBusca de 03/03/2027 a 03/03/2027. S\u00e3o todos os do dia."}]');
INSERT INTO public.turns VALUES (2, '2db27367259d5d503b3e', 'ipe', 'guided', 'chose', '2027-03-01 12:00:16+00', 2, false, 3, '[]');
INSERT INTO public.turns VALUES (3, '2db27367259d5d503b3e', 'ipe', 'guided', 'read_back', '2027-03-01 12:00:24+00', 3, false, 3, '[{"step": "tool", "name": "agendar_consulta", "arguments": {"nome_completo": "Ana Ribeiro Melo", "cpf": "[CPF_1]", "data_nascimento": "1990-05-20", "nome_medico": "Dr. Caio Bittencourt", "data_exame": "2027-03-03", "hora_exame": "10:00", "nome_procedimento": "Ultrassom de tireoide", "nome_convenio": "PARTICULAR"}, "result": "CONFIRMACAO_PENDENTE: o sistema leu os dados de volta e espera o sim da paciente. Nada foi marcado ainda."}]');
INSERT INTO public.turns VALUES (4, '2db27367259d5d503b3e', 'ipe', 'code', 'booked', '2027-03-01 12:00:32+00', 4, true, 3, '[{"step": "tool", "name": "agendar_consulta", "arguments": {"nome_completo": "Ana Ribeiro Melo", "cpf": "[CPF_1]", "data_nascimento": "1990-05-20", "nome_medico": "Dr. Caio Bittencourt", "data_exame": "2027-03-03", "hora_exame": "10:00", "nome_procedimento": "Ultrassom de tireoide", "nome_convenio": "PARTICULAR"}, "result": "AGENDADO: o sistema enviou a confirma\u00e7\u00e3o \u00e0 paciente."}]');
INSERT INTO public.turns VALUES (5, '77f00a74791d395b6d4c', 'ipe', 'code', 'greeted', '2027-03-02 13:03:08+00', 6, false, 3, '[{"step": "tool", "name": "transferir_atendimento", "arguments": {"motivo": "Pedido de atendente"}, "result": "Atendimento transferido com sucesso."}]');
INSERT INTO public.turns VALUES (6, '7bfb6c29dec1015ab985', 'ipe', 'guided', 'offered', '2027-03-02 13:03:16+00', 8, false, 3, '[{"step": "tool", "name": "consultar_horarios", "arguments": {"nome_medico": "", "nome_procedimento": "Ultrassom de tireoide", "nome_convenio": "PARTICULAR", "data_interesse": "2027-03-05"}, "result": "HORARIOS: Ultrassom de tireoide (Particular, R$ 190,00)\n- sexta-feira, 05/03 (2027-03-05), Dr. Caio Bittencourt, unidade Bar\u00e3o Geraldo: 08:00, 08:30, 09:00, 09:30, 10:00, 10:30, 11:00, 11:30\nBusca de 05/03/2027 a 05/03/2027. S\u00e3o todos os do dia."}]');
INSERT INTO public.turns VALUES (7, '7bfb6c29dec1015ab985', 'ipe', 'guided', 'chose', '2027-03-02 13:03:24+00', 9, false, 3, '[]');
INSERT INTO public.turns VALUES (8, '7bfb6c29dec1015ab985', 'ipe', 'guided', 'read_back', '2027-03-02 13:03:32+00', 10, false, 3, '[{"step": "tool", "name": "agendar_consulta", "arguments": {"nome_completo": "Beatriz Souza Lima", "cpf": "[CPF_1]", "data_nascimento": "1995-01-02", "nome_medico": "Dr. Caio Bittencourt", "data_exame": "2027-03-05", "hora_exame": "11:00", "nome_procedimento": "Ultrassom de tireoide", "nome_convenio": "PARTICULAR"}, "result": "CONFIRMACAO_PENDENTE: o sistema leu os dados de volta e espera o sim da paciente. Nada foi marcado ainda."}]');
INSERT INTO public.users VALUES ('gil', 'ipe', 'Gil Prado', 'manager', '$argon2id$v=19$m=65536,t=3,p=4$mVTWXSfFSdwmsGyH+0Q3iQ$aitFZC8VvLHphWVqUbkwg/v6RDKIQ1ZzMMnP6j1nSeQ');
SELECT pg_catalog.setval('public.appointments_id_seq', 1, true);
SELECT pg_catalog.setval('public.audit_id_seq', 1, false);
SELECT pg_catalog.setval('public.inbox_id_seq', 9, true);
SELECT pg_catalog.setval('public.notices_id_seq', 1, true);
SELECT pg_catalog.setval('public.outbox_id_seq', 10, true);
SELECT pg_catalog.setval('public.sign_in_attempts_id_seq', 1, false);
SELECT pg_catalog.setval('public.transfers_id_seq', 1, true);
SELECT pg_catalog.setval('public.turns_id_seq', 8, true);
ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY public.appointments
    ADD CONSTRAINT appointments_overlap_doctor EXCLUDE USING gist (tstzrange(starts_at, busy_until) WITH &&, clinic_id WITH =, doctor WITH =) WHERE (((status <> 'cancelled'::text) AND (doctor <> ''::text)));
ALTER TABLE ONLY public.appointments
    ADD CONSTRAINT appointments_overlap_room EXCLUDE USING gist (tstzrange(starts_at, busy_until) WITH &&, clinic_id WITH =, unit WITH =, room WITH =) WHERE (((status <> 'cancelled'::text) AND (room <> ''::text)));
ALTER TABLE ONLY public.appointments
    ADD CONSTRAINT appointments_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.appointments
    ADD CONSTRAINT appointments_visit UNIQUE (clinic_id, visit_id, "position");
ALTER TABLE ONLY public.audit
    ADD CONSTRAINT audit_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.conversations
    ADD CONSTRAINT conversations_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.function_calls
    ADD CONSTRAINT function_calls_pkey PRIMARY KEY (key);
ALTER TABLE ONLY public.inbox
    ADD CONSTRAINT inbox_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.notices
    ADD CONSTRAINT notices_key_key UNIQUE (key);
ALTER TABLE ONLY public.notices
    ADD CONSTRAINT notices_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.opt_outs
    ADD CONSTRAINT opt_outs_pkey PRIMARY KEY (clinic_id, contact_key);
ALTER TABLE ONLY public.outbox
    ADD CONSTRAINT outbox_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.pauses
    ADD CONSTRAINT pauses_pkey PRIMARY KEY (clinic_id);
ALTER TABLE ONLY public.sessions
    ADD CONSTRAINT sessions_pkey PRIMARY KEY (token_hash);
ALTER TABLE ONLY public.sign_in_attempts
    ADD CONSTRAINT sign_in_attempts_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.transfers
    ADD CONSTRAINT transfers_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.turns
    ADD CONSTRAINT turns_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.users
    ADD CONSTRAINT users_pkey PRIMARY KEY (login);
CREATE INDEX appointments_by_contact ON public.appointments USING btree (clinic_id, contact_key, starts_at);
CREATE INDEX appointments_by_cpf ON public.appointments USING btree (clinic_id, cpf, starts_at);
CREATE INDEX appointments_by_start ON public.appointments USING btree (clinic_id, starts_at, search_name, cpf, contact_key);
CREATE INDEX audit_by_clinic ON public.audit USING btree (clinic_id, id);
CREATE INDEX audit_by_subject ON public.audit USING btree (subject);
CREATE INDEX conversations_by_activity ON public.conversations USING btree (clinic_id, last_inbound_at);
CREATE INDEX conversations_by_contact ON public.conversations USING btree (clinic_id, contact_key);
CREATE INDEX conversations_due ON public.conversations USING btree (due_at);
CREATE INDEX function_calls_by_age ON public.function_calls USING btree (clinic_id, created_at);
CREATE INDEX function_calls_by_conversation ON public.function_calls USING btree (conversation_id);
CREATE UNIQUE INDEX inbox_once ON public.inbox USING btree (conversation_id, key);
CREATE INDEX notices_by_appointment ON public.notices USING btree (appointment_id);
CREATE INDEX notices_by_contact ON public.notices USING btree (contact_key, starts_at);
CREATE INDEX notices_by_outbox ON public.notices USING btree (outbox_id);
CREATE INDEX notices_by_visit ON public.notices USING btree (clinic_id, visit_id);
CREATE INDEX outbox_by_age ON public.outbox USING btree (clinic_id, created_at) WHERE (conversation_id IS NULL);
CREATE INDEX outbox_by_conversation ON public.outbox USING btree (conversation_id, id);
CREATE INDEX outbox_by_remote_id ON public.outbox USING btree (remote_id);
CREATE INDEX outbox_by_status ON public.outbox USING btree (status);
CREATE INDEX outbox_due ON public.outbox USING btree (due_at);
CREATE INDEX transfers_by_clinic ON public.transfers USING btree (clinic_id, created_at);
CREATE INDEX transfers_by_conversation ON public.transfers USING btree (conversation_id);
CREATE INDEX transfers_open ON public.transfers USING btree (clinic_id, closed_at);
CREATE INDEX turns_by_clinic ON public.turns USING btree (clinic_id, at);
CREATE INDEX turns_by_conversation ON public.turns USING btree (conversation_id, at);
ALTER TABLE ONLY public.inbox
    ADD CONSTRAINT inbox_conversation_id_fkey FOREIGN KEY (conversation_id) REFERENCES public.conversations(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.notices
    ADD CONSTRAINT notices_appointment_id_fkey FOREIGN KEY (appointment_id) REFERENCES public.appointments(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.notices
    ADD CONSTRAINT notices_outbox_id_fkey FOREIGN KEY (outbox_id) REFERENCES public.outbox(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.outbox
    ADD CONSTRAINT outbox_conversation_id_fkey FOREIGN KEY (conversation_id) REFERENCES public.conversations(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.sessions
    ADD CONSTRAINT sessions_login_fkey FOREIGN KEY (login) REFERENCES public.users(login) ON DELETE CASCADE;
ALTER TABLE ONLY public.transfers
    ADD CONSTRAINT transfers_conversation_id_fkey FOREIGN KEY (conversation_id) REFERENCES public.conversations(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.turns
    ADD CONSTRAINT turns_conversation_id_fkey FOREIGN KEY (conversation_id) REFERENCES public.conversations(id) ON DELETE CASCADE;
