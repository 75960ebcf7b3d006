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
CREATE FUNCTION public.appointment_words() RETURNS trigger
    LANGUAGE plpgsql
    AS $$ BEGIN DELETE FROM appointment_words WHERE row_id = NEW.id; INSERT INTO appointment_words (row_id, word) 
SELECT DISTINCT NEW.id, value FROM unnest(string_to_array(NEW.search_name || replace(replace(replace(replace(replace(' ' || NEW.search_name, ' d ', ' d'), ' o ', ' o'), ' sant ', ' sant'), ' dell ', ' dell'), ' dall ', ' dall'), ' ') || ARRAY[substr(NEW.contact_key, 2), substr(NEW.contact_key, 4), substr(NEW.contact_key, 6), substr(NEW.contact_key, length(NEW.contact_key) - 7), substr(NEW.contact_key, length(NEW.contact_key) - 3), NEW.cpf, substr(NEW.cpf, 4)]) AS value
WHERE value <> ''
; RETURN NULL; END $$;
CREATE FUNCTION public.appointments_overlap_block() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    IF (TG_OP = 'INSERT' OR NEW.starts_at <> OLD.starts_at OR NEW.busy_until <> OLD.busy_until OR NEW.doctor <> OLD.doctor OR NEW.unit <> OLD.unit OR NEW.room <> OLD.room) AND EXISTS (SELECT FROM appointments WHERE 
    clinic_id = NEW.clinic_id AND id <> NEW.id
    AND starts_at >= NEW.starts_at - interval '24 hours' AND starts_at < NEW.busy_until AND busy_until > NEW.starts_at
    AND (doctor <> '' AND doctor = NEW.doctor OR room <> '' AND room = NEW.room AND unit = NEW.unit)
 AND (kind = 'block' AND external_id IS NULL)) THEN
        RAISE exclusion_violation USING MESSAGE = 'appointments_overlap_block';
    END IF;
    RETURN NULL;
END $$;
CREATE FUNCTION public.conversation_words() RETURNS trigger
    LANGUAGE plpgsql
    AS $$ BEGIN DELETE FROM conversation_words WHERE row_id = NEW.id; INSERT INTO conversation_words (row_id, word) 
SELECT DISTINCT NEW.id, value FROM unnest(string_to_array(NEW.search_name || replace(replace(replace(replace(replace(' ' || NEW.search_name, ' d ', ' d'), ' o ', ' o'), ' sant ', ' sant'), ' dell ', ' dell'), ' dall ', ' dall'), ' ') || ARRAY[substr(NEW.contact_key, 2), substr(NEW.contact_key, 4), substr(NEW.contact_key, 6), substr(NEW.contact_key, length(NEW.contact_key) - 7), substr(NEW.contact_key, length(NEW.contact_key) - 3)]) AS value
WHERE value <> ''
; RETURN NULL; END $$;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE public.alembic_version (
    version_num character varying(32) NOT NULL
);
CREATE TABLE public.appointment_words (
    row_id bigint NOT NULL,
    word text NOT NULL COLLATE pg_catalog."C"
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
    remote boolean DEFAULT false NOT NULL,
    follow_up boolean DEFAULT false NOT NULL,
    price_from boolean DEFAULT false NOT NULL,
    by_arrival boolean DEFAULT false NOT NULL,
    cpf_is_guardians boolean DEFAULT false NOT NULL,
    series_id text DEFAULT ''::text NOT NULL,
    seat integer DEFAULT 1 NOT NULL,
    capacity integer DEFAULT 1 NOT NULL,
    external_key text DEFAULT ''::text NOT NULL,
    replaces integer,
    displaced json,
    approval text DEFAULT ''::text NOT NULL,
    approval_untold boolean DEFAULT false NOT NULL,
    CONSTRAINT appointments_capacity CHECK (((seat >= 1) AND (seat <= capacity))),
    CONSTRAINT appointments_kind CHECK ((kind = ANY (ARRAY['exam'::text, 'block'::text, 'hold'::text]))),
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
CREATE TABLE public.clinic_drafts (
    clinic_id text NOT NULL,
    base integer NOT NULL,
    editors json NOT NULL,
    source text NOT NULL
);
CREATE TABLE public.clinic_versions (
    clinic_id text NOT NULL,
    id integer NOT NULL,
    published_at timestamp with time zone NOT NULL,
    published_by text NOT NULL,
    origin text NOT NULL,
    restores integer,
    overrules boolean NOT NULL,
    source text NOT NULL
);
CREATE TABLE public.clinics (
    id text NOT NULL,
    channel text NOT NULL,
    name text NOT NULL,
    source text NOT NULL,
    alerted text NOT NULL,
    stems json NOT NULL,
    ids json NOT NULL,
    missing_since timestamp with time zone,
    version integer DEFAULT 1 NOT NULL,
    file json DEFAULT '{}'::json NOT NULL
);
CREATE TABLE public.conversation_words (
    row_id text NOT NULL,
    word text NOT NULL COLLATE pg_catalog."C"
);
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
    history json NOT NULL,
    search_name text DEFAULT ''::text NOT NULL,
    taken_by text DEFAULT ''::text NOT NULL,
    call_state text,
    caller text,
    call_ends_at timestamp with time zone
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
    left_to_staff boolean NOT NULL,
    refers_to text,
    edited_at timestamp with time zone,
    urgent boolean DEFAULT false NOT NULL,
    ordered json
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
    appointment_id bigint,
    outbox_id bigint,
    starts_at timestamp with time zone NOT NULL,
    created_at timestamp with time zone NOT NULL,
    asked_at timestamp with time zone,
    answer text,
    sms_id bigint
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
    payload json NOT NULL,
    retried_at timestamp with time zone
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
CREATE TABLE public.probes (
    id text NOT NULL,
    filler text NOT NULL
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
    closed_at timestamp with time zone,
    message_id bigint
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
    trace json NOT NULL,
    change text,
    version integer,
    unanswered boolean DEFAULT false NOT NULL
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
CREATE TABLE public.waitlist (
    id bigint NOT NULL,
    clinic_id text NOT NULL,
    contact_key text NOT NULL,
    phone text NOT NULL,
    added_by text NOT NULL,
    patient_name text NOT NULL,
    cpf text NOT NULL,
    guardian text NOT NULL,
    cpf_is_guardians boolean NOT NULL,
    birth_date date,
    wanted json NOT NULL,
    created_at timestamp with time zone NOT NULL,
    expires_at timestamp with time zone NOT NULL,
    keeps_at timestamp with time zone,
    due_at timestamp with time zone,
    closed_at timestamp with time zone,
    outcome text
);
CREATE SEQUENCE public.waitlist_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.waitlist_id_seq OWNED BY public.waitlist.id;
CREATE TABLE public.waitlist_offers (
    id bigint NOT NULL,
    entry_id bigint NOT NULL,
    clinic_id text NOT NULL,
    outbox_id bigint,
    visit json NOT NULL,
    held json NOT NULL,
    starts_at timestamp with time zone NOT NULL,
    created_at timestamp with time zone NOT NULL,
    held_until timestamp with time zone NOT NULL,
    price_cents integer,
    ended_at timestamp with time zone,
    outcome text
);
CREATE SEQUENCE public.waitlist_offers_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.waitlist_offers_id_seq OWNED BY public.waitlist_offers.id;
ALTER TABLE ONLY public.appointments ALTER COLUMN id SET DEFAULT nextval('public.appointments_id_seq'::regclass);
ALTER TABLE ONLY public.audit ALTER COLUMN id SET DEFAULT nextval('public.audit_id_seq'::regclass);
ALTER TABLE ONLY public.inbox ALTER COLUMN id SET DEFAULT nextval('public.inbox_id_seq'::regclass);
ALTER TABLE ONLY public.notices ALTER COLUMN id SET DEFAULT nextval('public.notices_id_seq'::regclass);
ALTER TABLE ONLY public.outbox ALTER COLUMN id SET DEFAULT nextval('public.outbox_id_seq'::regclass);
ALTER TABLE ONLY public.sign_in_attempts ALTER COLUMN id SET DEFAULT nextval('public.sign_in_attempts_id_seq'::regclass);
ALTER TABLE ONLY public.transfers ALTER COLUMN id SET DEFAULT nextval('public.transfers_id_seq'::regclass);
ALTER TABLE ONLY public.turns ALTER COLUMN id SET DEFAULT nextval('public.turns_id_seq'::regclass);
ALTER TABLE ONLY public.waitlist ALTER COLUMN id SET DEFAULT nextval('public.waitlist_id_seq'::regclass);
ALTER TABLE ONLY public.waitlist_offers ALTER COLUMN id SET DEFAULT nextval('public.waitlist_offers_id_seq'::regclass);
INSERT INTO public.alembic_version VALUES ('0015');
INSERT INTO public.appointment_words VALUES (1, '900000001');
INSERT INTO public.appointment_words VALUES (1, '00000001');
INSERT INTO public.appointment_words VALUES (1, '19900000001');
INSERT INTO public.appointment_words VALUES (1, '5519900000001');
INSERT INTO public.appointment_words VALUES (1, '52998224725');
INSERT INTO public.appointment_words VALUES (1, 'melo');
INSERT INTO public.appointment_words VALUES (1, '0001');
INSERT INTO public.appointment_words VALUES (1, 'ribeiro');
INSERT INTO public.appointment_words VALUES (1, 'ana');
INSERT INTO public.appointment_words VALUES (1, '98224725');
INSERT INTO public.appointments VALUES (1, 'ipe', '190f8030dd8949f9805d3814a344f4b5', 0, 'exam', 'booked', 'agent', '2027-03-03 13:00:00+00', '2027-03-03 13:30:00+00', '2027-03-03 13:30:00+00', 'Dr. Caio Bittencourt', 'Barão Geraldo', 'ultrassom 1', 'Ultrassom de tireoide', 'PARTICULAR', '', 'Ana Ribeiro Melo', 'ana ribeiro melo', '52998224725', '', '+5519900000001', '+5519900000001', '', '', '', 19000, false, '1990-05-20', '2db27367259d5d503b3e', NULL, '2027-03-01 12:00:32+00', NULL, false, false, false, false, false, '', 1, 1, '', NULL, NULL, '', false);
INSERT INTO public.audit VALUES (1, 'ipe', 'Assistente', 'book', 'appointment:1', '03/03/2027 10:00, Dr. Caio Bittencourt', '2027-03-01 12:00:32+00');
INSERT INTO public.conversation_words VALUES ('2db27367259d5d503b3e', '00000001');
INSERT INTO public.conversation_words VALUES ('2db27367259d5d503b3e', '5519900000001');
INSERT INTO public.conversation_words VALUES ('2db27367259d5d503b3e', '900000001');
INSERT INTO public.conversation_words VALUES ('2db27367259d5d503b3e', '0001');
INSERT INTO public.conversation_words VALUES ('2db27367259d5d503b3e', '19900000001');
INSERT INTO public.conversation_words VALUES ('77f00a74791d395b6d4c', '900000002');
INSERT INTO public.conversation_words VALUES ('77f00a74791d395b6d4c', '5519900000002');
INSERT INTO public.conversation_words VALUES ('77f00a74791d395b6d4c', '0002');
INSERT INTO public.conversation_words VALUES ('77f00a74791d395b6d4c', '19900000002');
INSERT INTO public.conversation_words VALUES ('77f00a74791d395b6d4c', '00000002');
INSERT INTO public.conversation_words VALUES ('7bfb6c29dec1015ab985', '19900000003');
INSERT INTO public.conversation_words VALUES ('7bfb6c29dec1015ab985', '0003');
INSERT INTO public.conversation_words VALUES ('7bfb6c29dec1015ab985', '00000003');
INSERT INTO public.conversation_words VALUES ('7bfb6c29dec1015ab985', '900000003');
INSERT INTO public.conversation_words VALUES ('7bfb6c29dec1015ab985', '5519900000003');
INSERT INTO public.conversation_words VALUES ('5362974725a993b1d126', '0004');
INSERT INTO public.conversation_words VALUES ('5362974725a993b1d126', '5519900000004');
INSERT INTO public.conversation_words VALUES ('5362974725a993b1d126', '900000004');
INSERT INTO public.conversation_words VALUES ('5362974725a993b1d126', '19900000004');
INSERT INTO public.conversation_words VALUES ('5362974725a993b1d126', '00000004');
INSERT INTO public.conversations VALUES ('77f00a74791d395b6d4c', 'main', 'transferred', '+5519900000002', '+5519900000002', '', 'waiting', 'ipe', NULL, 1, 0, 6, '2027-03-02 13:03:05+00', '2027-03-02 13:03:08+00', NULL, NULL, '2027-03-02 13:03:23+00', '2027-03-02 13:03:05+00', '[]', NULL, '{"draft": {"wanted": false, "exams": [], "unclear_exams": [], "later_exams": [], "insurance": "", "plan": "", "uninsured": false, "doctor": "", "unclear_doctors": [], "gender": null, "unit": "", "remote": false, "follow_up": false, "series": null, "moving": [], "waits": false, "for_the_staff": "", "when": {"days": [], "weekdays": [], "not_days": [], "times": [], "hours": [], "soonest": false, "no_preference": false, "move": null, "problem": null, "edge": null, "odd_days": null}, "or_when": [], "wish_is_plain": false, "unmet": [], "pregnancy": {"last_period": null, "last_period_exact": false, "twins": false}, "for_whom": null, "relative": "", "age": null, "patient": {"name": "", "cpf": "", "birth_date": null, "guardian": "", "cpf_is_guardians": false, "returning": false}, "first_name": "", "no_cpf": false, "companion": {"name": "", "cpf": "", "birth_date": null, "guardian": "", "cpf_is_guardians": false, "returning": false}, "companions_exams": [], "companions_insurance": "", "companions_choice": null, "besides": "", "inherited": false, "offers": [], "shown": [], "seen": [], "skipped": [], "choice": null, "read_back": null}, "waiting": [], "question": "nothing", "model_asked": false, "greeted": true, "pregnant": false, "guardian": "", "last_reply": "Ol\u00e1! Sou Lia, assistente virtual da Cl\u00ednica Ip\u00ea Medicina Fetal.\n\nJ\u00e1 passei a conversa, e uma pessoa da equipe continua com voc\u00ea por aqui.", "last_day": "2027-03-02", "words": ["quero falar com uma atendente"], "cpfs": {}, "attachments": 0, "exams_before_order": [], "searched": [], "topics": [], "guess": null, "guessed_faq": "", "errand": null, "which": null, "last_exams": [], "misses": 0, "idle": 0, "transferred": "person", "guidance": null, "signs": [], "rounds": [{"at": "2027-03-02T10:03:08-03:00", "same": "6401", "alike": "70d4"}], "reached": "greeted", "call": {"birth_dates": [], "wrong_dates": 0, "booked": [], "request": "", "request_answers": "", "number": "", "unconfirmed_number": "", "has_no_number": false, "dictated": "", "last_said": "", "unsaid": [], "news": "", "silences": 0, "is_on_hold": false}, "uses": []}', '[[{"role": "user", "content": "quero falar com uma atendente"}, {"role": "assistant", "content": "Ol\u00e1! Sou Lia, assistente virtual da Cl\u00ednica Ip\u00ea Medicina Fetal.\n\nJ\u00e1 passei a conversa, e uma pessoa da equipe continua com voc\u00ea por aqui."}]]', '', '', NULL, NULL, NULL);
INSERT INTO public.conversations VALUES ('2db27367259d5d503b3e', 'main', 'booked', '+5519900000001', '+5519900000001', '', 'agent', 'ipe', NULL, 4, 0, 4, '2027-03-01 12:00:05+00', NULL, NULL, NULL, '2027-03-01 12:00:47+00', '2027-03-01 12:00:29+00', '[]', NULL, '{"draft": {"wanted": false, "exams": [], "unclear_exams": [], "later_exams": [], "insurance": "PARTICULAR", "plan": "", "uninsured": false, "doctor": "", "unclear_doctors": [], "gender": null, "unit": "", "remote": false, "follow_up": false, "series": null, "moving": [], "waits": false, "for_the_staff": "", "when": {"days": [], "weekdays": [], "not_days": [], "times": [], "hours": [], "soonest": false, "no_preference": false, "move": null, "problem": null, "edge": null, "odd_days": null}, "or_when": [], "wish_is_plain": false, "unmet": [], "pregnancy": {"last_period": null, "last_period_exact": false, "twins": false}, "for_whom": null, "relative": "", "age": null, "patient": {"name": "", "cpf": "", "birth_date": null, "guardian": "", "cpf_is_guardians": false, "returning": false}, "first_name": "", "no_cpf": false, "companion": {"name": "", "cpf": "", "birth_date": null, "guardian": "", "cpf_is_guardians": false, "returning": false}, "companions_exams": [], "companions_insurance": "", "companions_choice": null, "besides": "", "inherited": true, "offers": [], "shown": [], "seen": [], "skipped": [], "choice": null, "read_back": null}, "waiting": [], "question": "nothing", "model_asked": false, "greeted": true, "pregnant": false, "guardian": "", "last_reply": "Agendamento confirmado, Ana! \u2705\n\n\ud83e\ude7a Ultrassom de tireoide, com o Dr. Caio Bittencourt\n\ud83d\udcc5 quarta-feira, 03/03, \u00e0s 10:00\n\ud83d\udcb3 Particular, R$ 190,00\n\ud83d\udccd Unidade Bar\u00e3o Geraldo: Avenida das Sibipirunas, 1210, sala 8, Bar\u00e3o Geraldo, Campinas", "last_day": "2027-03-01", "words": ["quero marcar ultrassom de tireoide particular dia 03/03", "\u00e0s 10h", "Ana Ribeiro Melo, [CPF_1], 20/05/1990", "sim"], "cpfs": {"1": "52998224725"}, "attachments": 0, "exams_before_order": [], "searched": [], "topics": [], "guess": null, "guessed_faq": "", "errand": null, "which": null, "last_exams": ["Ultrassom de tireoide"], "misses": 0, "idle": 0, "transferred": null, "guidance": null, "signs": [], "rounds": [], "reached": "booked", "call": {"birth_dates": [], "wrong_dates": 0, "booked": [], "request": "", "request_answers": "", "number": "", "unconfirmed_number": "", "has_no_number": false, "dictated": "", "last_said": "", "unsaid": [], "news": "", "silences": 0, "is_on_hold": false}, "uses": []}', '[[{"role": "user", "content": "quero marcar ultrassom de tireoide particular dia 03/03"}, {"role": "assistant", "content": "Ol\u00e1! Sou Lia, assistente virtual da Cl\u00ednica Ip\u00ea Medicina Fetal. Se preferir falar com uma pessoa, \u00e9 s\u00f3 pedir.\n\nProcurei assim: quarta-feira (03/03). Para Ultrassom de tireoide, tenho estes hor\u00e1rios, com o Dr. Caio Bittencourt, na unidade Bar\u00e3o Geraldo:\n1. quarta-feira, 03/03, \u00e0s 08:00\n2. quarta-feira, 03/03, \u00e0s 08:30\n3. quarta-feira, 03/03, \u00e0s 09:00\n4. quarta-feira, 03/03, \u00e0s 10:00\n5. quarta-feira, 03/03, \u00e0s 10:30\n6. quarta-feira, 03/03, \u00e0s 11:30\nQual fica melhor? Se preferir outra hora nesse dia, \u00e9 s\u00f3 dizer."}], [{"role": "user", "content": "\u00e0s 10h"}, {"role": "assistant", "content": "\u00d3timo: quarta-feira, 03/03, \u00e0s 10:00, com o Dr. Caio Bittencourt. Para marcar, me passe por favor o nome completo, o CPF e a data de nascimento."}], [{"role": "user", "content": "Ana Ribeiro Melo, [CPF_1], 20/05/1990"}, {"role": "assistant", "content": "Confere para mim, por favor?\n\n\ud83d\udc64 Ana Ribeiro Melo\nCPF informado, nascimento em 20/05/1990\n\ud83e\ude7a Ultrassom de tireoide, com o Dr. Caio Bittencourt\n\ud83d\udcc5 quarta-feira, 03/03, \u00e0s 10:00\n\ud83d\udcb3 Particular, R$ 190,00\n\ud83d\udccd Unidade Bar\u00e3o Geraldo: Avenida das Sibipirunas, 1210, sala 8, Bar\u00e3o Geraldo, Campinas\n\nPosso confirmar?"}], [{"role": "user", "content": "sim"}, {"role": "assistant", "content": "Agendamento confirmado, Ana! \u2705\n\n\ud83e\ude7a Ultrassom de tireoide, com o Dr. Caio Bittencourt\n\ud83d\udcc5 quarta-feira, 03/03, \u00e0s 10:00\n\ud83d\udcb3 Particular, R$ 190,00\n\ud83d\udccd Unidade Bar\u00e3o Geraldo: Avenida das Sibipirunas, 1210, sala 8, Bar\u00e3o Geraldo, Campinas"}]]', '', '', NULL, NULL, NULL);
INSERT INTO public.conversations VALUES ('7bfb6c29dec1015ab985', 'main', 'read-back', '+5519900000003', '+5519900000003', '', 'agent', 'ipe', NULL, 3, 0, 10, '2027-03-02 13:03:13+00', NULL, NULL, NULL, '2027-03-02 13:03:47+00', '2027-03-02 13:03:29+00', '[]', NULL, '{"draft": {"wanted": true, "exams": ["Ultrassom de tireoide"], "unclear_exams": [], "later_exams": [], "insurance": "PARTICULAR", "plan": "", "uninsured": false, "doctor": "", "unclear_doctors": [], "gender": null, "unit": "", "remote": false, "follow_up": false, "series": null, "moving": [], "waits": false, "for_the_staff": "", "when": {"days": [["2027-03-05", "2027-03-05"]], "weekdays": [], "not_days": [], "times": ["11:00:00"], "hours": [], "soonest": false, "no_preference": false, "move": null, "problem": null, "edge": null, "odd_days": null}, "or_when": [], "wish_is_plain": true, "unmet": [], "pregnancy": {"last_period": null, "last_period_exact": false, "twins": false}, "for_whom": null, "relative": "", "age": null, "patient": {"name": "Beatriz Souza Lima", "cpf": "11144477735", "birth_date": "1995-01-02", "guardian": "", "cpf_is_guardians": false, "returning": false}, "first_name": "", "no_cpf": false, "companion": {"name": "", "cpf": "", "birth_date": null, "guardian": "", "cpf_is_guardians": false, "returning": false}, "companions_exams": [], "companions_insurance": "", "companions_choice": null, "besides": "", "inherited": false, "offers": [{"slots": [{"procedure": "Ultrassom de tireoide", "doctor": "Dr. Caio Bittencourt", "start": "2027-03-05T08:00:00-03:00", "end": "2027-03-05T08:30:00-03:00", "busy_until": "2027-03-05T08:30:00-03:00", "room": "ultrassom 1", "price": "190.00", "price_from": false, "by_arrival": false, "seat": {"number": 1, "capacity": 1, "left": 1}}], "insurance": "PARTICULAR", "plan": "", "unit": "Bar\u00e3o Geraldo", "twins": false, "remote": false, "follow_up": false}, {"slots": [{"procedure": "Ultrassom de tireoide", "doctor": "Dr. Caio Bittencourt", "start": "2027-03-05T08:30:00-03:00", "end": "2027-03-05T09:00:00-03:00", "busy_until": "2027-03-05T09:00:00-03:00", "room": "ultrassom 1", "price": "190.00", "price_from": false, "by_arrival": false, "seat": {"number": 1, "capacity": 1, "left": 1}}], "insurance": "PARTICULAR", "plan": "", "unit": "Bar\u00e3o Geraldo", "twins": false, "remote": false, "follow_up": false}, {"slots": [{"procedure": "Ultrassom de tireoide", "doctor": "Dr. Caio Bittencourt", "start": "2027-03-05T09:00:00-03:00", "end": "2027-03-05T09:30:00-03:00", "busy_until": "2027-03-05T09:30:00-03:00", "room": "ultrassom 1", "price": "190.00", "price_from": false, "by_arrival": false, "seat": {"number": 1, "capacity": 1, "left": 1}}], "insurance": "PARTICULAR", "plan": "", "unit": "Bar\u00e3o Geraldo", "twins": false, "remote": false, "follow_up": false}, {"slots": [{"procedure": "Ultrassom de tireoide", "doctor": "Dr. Caio Bittencourt", "start": "2027-03-05T09:30:00-03:00", "end": "2027-03-05T10:00:00-03:00", "busy_until": "2027-03-05T10:00:00-03:00", "room": "ultrassom 1", "price": "190.00", "price_from": false, "by_arrival": false, "seat": {"number": 1, "capacity": 1, "left": 1}}], "insurance": "PARTICULAR", "plan": "", "unit": "Bar\u00e3o Geraldo", "twins": false, "remote": false, "follow_up": false}, {"slots": [{"procedure": "Ultrassom de tireoide", "doctor": "Dr. Caio Bittencourt", "start": "2027-03-05T10:00:00-03:00", "end": "2027-03-05T10:30:00-03:00", "busy_until": "2027-03-05T10:30:00-03:00", "room": "ultrassom 1", "price": "190.00", "price_from": false, "by_arrival": false, "seat": {"number": 1, "capacity": 1, "left": 1}}], "insurance": "PARTICULAR", "plan": "", "unit": "Bar\u00e3o Geraldo", "twins": false, "remote": false, "follow_up": false}, {"slots": [{"procedure": "Ultrassom de tireoide", "doctor": "Dr. Caio Bittencourt", "start": "2027-03-05T10:30:00-03:00", "end": "2027-03-05T11:00:00-03:00", "busy_until": "2027-03-05T11:00:00-03:00", "room": "ultrassom 1", "price": "190.00", "price_from": false, "by_arrival": false, "seat": {"number": 1, "capacity": 1, "left": 1}}], "insurance": "PARTICULAR", "plan": "", "unit": "Bar\u00e3o Geraldo", "twins": false, "remote": false, "follow_up": false}, {"slots": [{"procedure": "Ultrassom de tireoide", "doctor": "Dr. Caio Bittencourt", "start": "2027-03-05T11:00:00-03:00", "end": "2027-03-05T11:30:00-03:00", "busy_until": "2027-03-05T11:30:00-03:00", "room": "ultrassom 1", "price": "190.00", "price_from": false, "by_arrival": false, "seat": {"number": 1, "capacity": 1, "left": 1}}], "insurance": "PARTICULAR", "plan": "", "unit": "Bar\u00e3o Geraldo", "twins": false, "remote": false, "follow_up": false}, {"slots": [{"procedure": "Ultrassom de tireoide", "doctor": "Dr. Caio Bittencourt", "start": "2027-03-05T11:30:00-03:00", "end": "2027-03-05T12:00:00-03:00", "busy_until": "2027-03-05T12:00:00-03:00", "room": "ultrassom 1", "price": "190.00", "price_from": false, "by_arrival": false, "seat": {"number": 1, "capacity": 1, "left": 1}}], "insurance": "PARTICULAR", "plan": "", "unit": "Bar\u00e3o Geraldo", "twins": false, "remote": false, "follow_up": false}], "shown": [{"slots": [{"procedure": "Ultrassom de tireoide", "doctor": "Dr. Caio Bittencourt", "start": "2027-03-05T08:00:00-03:00", "end": "2027-03-05T08:30:00-03:00", "busy_until": "2027-03-05T08:30:00-03:00", "room": "ultrassom 1", "price": "190.00", "price_from": false, "by_arrival": false, "seat": {"number": 1, "capacity": 1, "left": 1}}], "insurance": "PARTICULAR", "plan": "", "unit": "Bar\u00e3o Geraldo", "twins": false, "remote": false, "follow_up": false}, {"slots": [{"procedure": "Ultrassom de tireoide", "doctor": "Dr. Caio Bittencourt", "start": "2027-03-05T08:30:00-03:00", "end": "2027-03-05T09:00:00-03:00", "busy_until": "2027-03-05T09:00:00-03:00", "room": "ultrassom 1", "price": "190.00", "price_from": false, "by_arrival": false, "seat": {"number": 1, "capacity": 1, "left": 1}}], "insurance": "PARTICULAR", "plan": "", "unit": "Bar\u00e3o Geraldo", "twins": false, "remote": false, "follow_up": false}, {"slots": [{"procedure": "Ultrassom de tireoide", "doctor": "Dr. Caio Bittencourt", "start": "2027-03-05T09:00:00-03:00", "end": "2027-03-05T09:30:00-03:00", "busy_until": "2027-03-05T09:30:00-03:00", "room": "ultrassom 1", "price": "190.00", "price_from": false, "by_arrival": false, "seat": {"number": 1, "capacity": 1, "left": 1}}], "insurance": "PARTICULAR", "plan": "", "unit": "Bar\u00e3o Geraldo", "twins": false, "remote": false, "follow_up": false}, {"slots": [{"procedure": "Ultrassom de tireoide", "doctor": "Dr. Caio Bittencourt", "start": "2027-03-05T10:00:00-03:00", "end": "2027-03-05T10:30:00-03:00", "busy_until": "2027-03-05T10:30:00-03:00", "room": "ultrassom 1", "price": "190.00", "price_from": false, "by_arrival": false, "seat": {"number": 1, "capacity": 1, "left": 1}}], "insurance": "PARTICULAR", "plan": "", "unit": "Bar\u00e3o Geraldo", "twins": false, "remote": false, "follow_up": false}, {"slots": [{"procedure": "Ultrassom de tireoide", "doctor": "Dr. Caio Bittencourt", "start": "2027-03-05T10:30:00-03:00", "end": "2027-03-05T11:00:00-03:00", "busy_until": "2027-03-05T11:00:00-03:00", "room": "ultrassom 1", "price": "190.00", "price_from": false, "by_arrival": false, "seat": {"number": 1, "capacity": 1, "left": 1}}], "insurance": "PARTICULAR", "plan": "", "unit": "Bar\u00e3o Geraldo", "twins": false, "remote": false, "follow_up": false}, {"slots": [{"procedure": "Ultrassom de tireoide", "doctor": "Dr. Caio Bittencourt", "start": "2027-03-05T11:30:00-03:00", "end": "2027-03-05T12:00:00-03:00", "busy_until": "2027-03-05T12:00:00-03:00", "room": "ultrassom 1", "price": "190.00", "price_from": false, "by_arrival": false, "seat": {"number": 1, "capacity": 1, "left": 1}}], "insurance": "PARTICULAR", "plan": "", "unit": "Bar\u00e3o Geraldo", "twins": false, "remote": false, "follow_up": false}], "seen": ["2027-03-05T08:00:00-03:00", "2027-03-05T08:30:00-03:00", "2027-03-05T09:00:00-03:00", "2027-03-05T10:00:00-03:00", "2027-03-05T10:30:00-03:00", "2027-03-05T11:30:00-03:00"], "skipped": [], "choice": "2027-03-05T11:00:00-03:00", "read_back": {"id": "8f83245b1b3a47419cb938fa3b52bcf6", "visit": {"slots": [{"procedure": "Ultrassom de tireoide", "doctor": "Dr. Caio Bittencourt", "start": "2027-03-05T11:00:00-03:00", "end": "2027-03-05T11:30:00-03:00", "busy_until": "2027-03-05T11:30:00-03:00", "room": "ultrassom 1", "price": "190.00", "price_from": false, "by_arrival": false, "seat": {"number": 1, "capacity": 1, "left": 1}}], "insurance": "PARTICULAR", "plan": "", "unit": "Bar\u00e3o Geraldo", "twins": false, "remote": false, "follow_up": false}, "patient": {"name": "Beatriz Souza Lima", "cpf": "11144477735", "birth_date": "1995-01-02", "guardian": "", "cpf_is_guardians": false}, "at": "2027-03-02T10:03:32-03:00", "later": [], "replaces": [], "cancels": false, "heard": true}}, "waiting": [], "question": "read_back", "model_asked": false, "greeted": true, "pregnant": false, "guardian": "", "last_reply": "Confere para mim, por favor?\n\n\ud83d\udc64 Beatriz Souza Lima\nCPF informado, nascimento em 02/01/1995\n\ud83e\ude7a Ultrassom de tireoide, com o Dr. Caio Bittencourt\n\ud83d\udcc5 sexta-feira, 05/03, \u00e0s 11:00\n\ud83d\udcb3 Particular, R$ 190,00\n\ud83d\udccd Unidade Bar\u00e3o Geraldo: Avenida das Sibipirunas, 1210, sala 8, Bar\u00e3o Geraldo, Campinas\n\nPosso confirmar?", "last_day": "2027-03-02", "words": ["quero marcar ultrassom de tireoide particular dia 05/03", "\u00e0s 11h", "Beatriz Souza Lima, [CPF_1], 02/01/1995"], "cpfs": {"1": "11144477735"}, "attachments": 0, "exams_before_order": [], "searched": [["2027-03-05", "2027-03-05", true]], "topics": [], "guess": null, "guessed_faq": "", "errand": null, "which": null, "last_exams": [], "misses": 0, "idle": 0, "transferred": null, "guidance": null, "signs": [], "rounds": [], "reached": "greeted", "call": {"birth_dates": [], "wrong_dates": 0, "booked": [], "request": "", "request_answers": "", "number": "", "unconfirmed_number": "", "has_no_number": false, "dictated": "", "last_said": "", "unsaid": [], "news": "", "silences": 0, "is_on_hold": false}, "uses": []}', '[[{"role": "user", "content": "quero marcar ultrassom de tireoide particular dia 05/03"}, {"role": "assistant", "content": "Ol\u00e1! Sou Lia, assistente virtual da Cl\u00ednica Ip\u00ea Medicina Fetal. Se preferir falar com uma pessoa, \u00e9 s\u00f3 pedir.\n\nProcurei assim: sexta-feira (05/03). Para Ultrassom de tireoide, tenho estes hor\u00e1rios, com o Dr. Caio Bittencourt, na unidade Bar\u00e3o Geraldo:\n1. sexta-feira, 05/03, \u00e0s 08:00\n2. sexta-feira, 05/03, \u00e0s 08:30\n3. sexta-feira, 05/03, \u00e0s 09:00\n4. sexta-feira, 05/03, \u00e0s 10:00\n5. sexta-feira, 05/03, \u00e0s 10:30\n6. sexta-feira, 05/03, \u00e0s 11:30\nQual fica melhor? Se preferir outra hora nesse dia, \u00e9 s\u00f3 dizer."}], [{"role": "user", "content": "\u00e0s 11h"}, {"role": "assistant", "content": "\u00d3timo: sexta-feira, 05/03, \u00e0s 11:00, com o Dr. Caio Bittencourt. Para marcar, me passe por favor o nome completo, o CPF e a data de nascimento."}], [{"role": "user", "content": "Beatriz Souza Lima, [CPF_1], 02/01/1995"}, {"role": "assistant", "content": "Confere para mim, por favor?\n\n\ud83d\udc64 Beatriz Souza Lima\nCPF informado, nascimento em 02/01/1995\n\ud83e\ude7a Ultrassom de tireoide, com o Dr. Caio Bittencourt\n\ud83d\udcc5 sexta-feira, 05/03, \u00e0s 11:00\n\ud83d\udcb3 Particular, R$ 190,00\n\ud83d\udccd Unidade Bar\u00e3o Geraldo: Avenida das Sibipirunas, 1210, sala 8, Bar\u00e3o Geraldo, Campinas\n\nPosso confirmar?"}]]', '', '', NULL, NULL, NULL);
INSERT INTO public.conversations VALUES ('5362974725a993b1d126', 'main', 'unanswered', '+5519900000004', '+5519900000004', '', 'agent', 'ipe', NULL, 1, 0, NULL, '2027-03-02 13:03:32+00', NULL, '2027-03-02 13:03:35+00', '2027-03-02 13:03:47+00', NULL, '2027-03-02 13:03:32+00', NULL, NULL, '{}', '[]', '', '', NULL, NULL, NULL);
INSERT INTO public.inbox VALUES (1, '2db27367259d5d503b3e', '4a8842c5-0ffb-42cf-9b33-0f9e17a2bfb1', 'patient', 'text', 'quero marcar ultrassom de tireoide particular dia 03/03', NULL, '2027-03-01 12:00:05+00', '2027-03-01 12:00:05+00', '2027-03-01 12:00:08+00', false, NULL, NULL, false, NULL);
INSERT INTO public.inbox VALUES (2, '2db27367259d5d503b3e', 'f274aa5d-3cf4-437b-8ece-33929255628d', 'patient', 'text', 'às 10h', NULL, '2027-03-01 12:00:13+00', '2027-03-01 12:00:13+00', '2027-03-01 12:00:16+00', false, NULL, NULL, false, NULL);
INSERT INTO public.inbox VALUES (3, '2db27367259d5d503b3e', '2cf7a4e4-9332-4448-b257-1c078e5c6221', 'patient', 'text', 'Ana Ribeiro Melo, 529.982.247-25, 20/05/1990', NULL, '2027-03-01 12:00:21+00', '2027-03-01 12:00:21+00', '2027-03-01 12:00:24+00', false, NULL, NULL, false, NULL);
INSERT INTO public.inbox VALUES (4, '2db27367259d5d503b3e', '3b69a7b0-7982-495b-acf9-a5125aed0941', 'patient', 'text', 'sim', NULL, '2027-03-01 12:00:29+00', '2027-03-01 12:00:29+00', '2027-03-01 12:00:32+00', false, NULL, NULL, false, NULL);
INSERT INTO public.inbox VALUES (5, '77f00a74791d395b6d4c', '6bc3c3a6-7ba3-4e2b-bc95-177767e5c321', 'patient', 'text', 'quero falar com uma atendente', NULL, '2027-03-02 13:03:05+00', '2027-03-02 13:03:05+00', '2027-03-02 13:03:08+00', false, NULL, NULL, false, NULL);
INSERT INTO public.inbox VALUES (6, '7bfb6c29dec1015ab985', '13c7e75b-3d99-4b7a-8c4f-4eda483a8e34', 'patient', 'text', 'quero marcar ultrassom de tireoide particular dia 05/03', NULL, '2027-03-02 13:03:13+00', '2027-03-02 13:03:13+00', '2027-03-02 13:03:16+00', false, NULL, NULL, false, NULL);
INSERT INTO public.inbox VALUES (7, '7bfb6c29dec1015ab985', '11cbe11b-f954-4cf1-b587-68aead14dbe4', 'patient', 'text', 'às 11h', NULL, '2027-03-02 13:03:21+00', '2027-03-02 13:03:21+00', '2027-03-02 13:03:24+00', false, NULL, NULL, false, NULL);
INSERT INTO public.inbox VALUES (8, '7bfb6c29dec1015ab985', '90f94fba-4ce4-42b8-a765-59901008f550', 'patient', 'text', 'Beatriz Souza Lima, 111.444.777-35, 02/01/1995', NULL, '2027-03-02 13:03:29+00', '2027-03-02 13:03:29+00', '2027-03-02 13:03:32+00', false, NULL, NULL, false, NULL);
INSERT INTO public.inbox VALUES (9, '5362974725a993b1d126', 'e0a3b5b5-cf89-4e93-9241-7fd1531da609', 'patient', 'text', 'qual o endereço?', NULL, '2027-03-02 13:03:32+00', '2027-03-02 13:03:32+00', NULL, false, NULL, NULL, false, NULL);
INSERT INTO public.notices VALUES (1, '1:1804078800.0:1803992400.0', 'ipe', '190f8030dd8949f9805d3814a344f4b5', 'reminder', '+5519900000001', 1, 5, '2027-03-03 13:00:00+00', '2027-03-02 13:00:32+00', NULL, NULL, NULL);
INSERT INTO public.outbox VALUES (1, '2db27367259d5d503b3e', 'ipe', 'message', 'sent', '01bdd7bf-6769-4e37-8001-bfa23bead83f', '01bdd7bf-6769-4e37-8001-bfa23bead83f', NULL, 1, '2027-03-01 12:00:08+00', NULL, '2027-03-01 12:00:08+00', '{"text": "Ol\u00e1! Sou Lia, assistente virtual da Cl\u00ednica Ip\u00ea Medicina Fetal. Se preferir falar com uma pessoa, \u00e9 s\u00f3 pedir.\n\nProcurei assim: quarta-feira (03/03). Para Ultrassom de tireoide, tenho estes hor\u00e1rios, com o Dr. Caio Bittencourt, na unidade Bar\u00e3o Geraldo:\n1. quarta-feira, 03/03, \u00e0s 08:00\n2. quarta-feira, 03/03, \u00e0s 08:30\n3. quarta-feira, 03/03, \u00e0s 09:00\n4. quarta-feira, 03/03, \u00e0s 10:00\n5. quarta-feira, 03/03, \u00e0s 10:30\n6. quarta-feira, 03/03, \u00e0s 11:30\nQual fica melhor? Se preferir outra hora nesse dia, \u00e9 s\u00f3 dizer.", "essential": false, "urgent": false, "confirms": [], "shown": [{"slots": [{"procedure": "Ultrassom de tireoide", "doctor": "Dr. Caio Bittencourt", "start": "2027-03-03T08:00:00-03:00", "end": "2027-03-03T08:30:00-03:00", "busy_until": "2027-03-03T08:30:00-03:00", "room": "ultrassom 1", "price": "190.00", "price_from": false, "by_arrival": false, "seat": {"number": 1, "capacity": 1, "left": 1}}], "insurance": "PARTICULAR", "plan": "", "unit": "Bar\u00e3o Geraldo", "twins": false, "remote": false, "follow_up": false}, {"slots": [{"procedure": "Ultrassom de tireoide", "doctor": "Dr. Caio Bittencourt", "start": "2027-03-03T08:30:00-03:00", "end": "2027-03-03T09:00:00-03:00", "busy_until": "2027-03-03T09:00:00-03:00", "room": "ultrassom 1", "price": "190.00", "price_from": false, "by_arrival": false, "seat": {"number": 1, "capacity": 1, "left": 1}}], "insurance": "PARTICULAR", "plan": "", "unit": "Bar\u00e3o Geraldo", "twins": false, "remote": false, "follow_up": false}, {"slots": [{"procedure": "Ultrassom de tireoide", "doctor": "Dr. Caio Bittencourt", "start": "2027-03-03T09:00:00-03:00", "end": "2027-03-03T09:30:00-03:00", "busy_until": "2027-03-03T09:30:00-03:00", "room": "ultrassom 1", "price": "190.00", "price_from": false, "by_arrival": false, "seat": {"number": 1, "capacity": 1, "left": 1}}], "insurance": "PARTICULAR", "plan": "", "unit": "Bar\u00e3o Geraldo", "twins": false, "remote": false, "follow_up": false}, {"slots": [{"procedure": "Ultrassom de tireoide", "doctor": "Dr. Caio Bittencourt", "start": "2027-03-03T10:00:00-03:00", "end": "2027-03-03T10:30:00-03:00", "busy_until": "2027-03-03T10:30:00-03:00", "room": "ultrassom 1", "price": "190.00", "price_from": false, "by_arrival": false, "seat": {"number": 1, "capacity": 1, "left": 1}}], "insurance": "PARTICULAR", "plan": "", "unit": "Bar\u00e3o Geraldo", "twins": false, "remote": false, "follow_up": false}, {"slots": [{"procedure": "Ultrassom de tireoide", "doctor": "Dr. Caio Bittencourt", "start": "2027-03-03T10:30:00-03:00", "end": "2027-03-03T11:00:00-03:00", "busy_until": "2027-03-03T11:00:00-03:00", "room": "ultrassom 1", "price": "190.00", "price_from": false, "by_arrival": false, "seat": {"number": 1, "capacity": 1, "left": 1}}], "insurance": "PARTICULAR", "plan": "", "unit": "Bar\u00e3o Geraldo", "twins": false, "remote": false, "follow_up": false}, {"slots": [{"procedure": "Ultrassom de tireoide", "doctor": "Dr. Caio Bittencourt", "start": "2027-03-03T11:30:00-03:00", "end": "2027-03-03T12:00:00-03:00", "busy_until": "2027-03-03T12:00:00-03:00", "room": "ultrassom 1", "price": "190.00", "price_from": false, "by_arrival": false, "seat": {"number": 1, "capacity": 1, "left": 1}}], "insurance": "PARTICULAR", "plan": "", "unit": "Bar\u00e3o Geraldo", "twins": false, "remote": false, "follow_up": false}], "is_list": true}', NULL);
INSERT INTO public.outbox VALUES (2, '2db27367259d5d503b3e', 'ipe', 'message', 'sent', 'f476792f-0570-4180-bdc6-21b1b5323ae2', 'f476792f-0570-4180-bdc6-21b1b5323ae2', NULL, 1, '2027-03-01 12:00:16+00', NULL, '2027-03-01 12:00:16+00', '{"text": "\u00d3timo: quarta-feira, 03/03, \u00e0s 10:00, com o Dr. Caio Bittencourt. Para marcar, me passe por favor o nome completo, o CPF e a data de nascimento.", "essential": false, "urgent": false, "confirms": [], "shown": [], "is_list": false}', NULL);
INSERT INTO public.outbox VALUES (3, '2db27367259d5d503b3e', 'ipe', 'message', 'sent', 'abaee1c9-b9f4-42cd-80bd-b9d16cc8d700', 'abaee1c9-b9f4-42cd-80bd-b9d16cc8d700', NULL, 1, '2027-03-01 12:00:24+00', NULL, '2027-03-01 12:00:24+00', '{"text": "Confere para mim, por favor?\n\n\ud83d\udc64 Ana Ribeiro Melo\nCPF \u2022\u2022\u2022.982.247-\u2022\u2022, nascimento em 20/05/1990\n\ud83e\ude7a Ultrassom de tireoide, com o Dr. Caio Bittencourt\n\ud83d\udcc5 quarta-feira, 03/03, \u00e0s 10:00\n\ud83d\udcb3 Particular, R$ 190,00\n\ud83d\udccd Unidade Bar\u00e3o Geraldo: Avenida das Sibipirunas, 1210, sala 8, Bar\u00e3o Geraldo, Campinas\n\nPosso confirmar?", "essential": false, "urgent": false, "confirms": [], "shown": [{"slots": [{"procedure": "Ultrassom de tireoide", "doctor": "Dr. Caio Bittencourt", "start": "2027-03-03T10:00:00-03:00", "end": "2027-03-03T10:30:00-03:00", "busy_until": "2027-03-03T10:30:00-03:00", "room": "ultrassom 1", "price": "190.00", "price_from": false, "by_arrival": false, "seat": {"number": 1, "capacity": 1, "left": 1}}], "insurance": "PARTICULAR", "plan": "", "unit": "Bar\u00e3o Geraldo", "twins": false, "remote": false, "follow_up": false}], "is_list": false}', NULL);
INSERT INTO public.outbox VALUES (4, '2db27367259d5d503b3e', 'ipe', 'message', 'sent', 'c6972640-8987-420f-adf4-1ae1655892a3', 'c6972640-8987-420f-adf4-1ae1655892a3', NULL, 1, '2027-03-01 12:00:32+00', NULL, '2027-03-01 12:00:32+00', '{"text": "Agendamento confirmado, Ana! \u2705\n\n\ud83e\ude7a Ultrassom de tireoide, com o Dr. Caio Bittencourt\n\ud83d\udcc5 quarta-feira, 03/03, \u00e0s 10:00\n\ud83d\udcb3 Particular, R$ 190,00\n\ud83d\udccd Unidade Bar\u00e3o Geraldo: Avenida das Sibipirunas, 1210, sala 8, Bar\u00e3o Geraldo, Campinas", "essential": true, "urgent": false, "confirms": [1], "shown": [], "is_list": false}', NULL);
INSERT INTO public.outbox VALUES (5, NULL, 'ipe', 'notice', 'sent', '74b910f2-2b4f-4729-8d46-10133a44f8ce', '74b910f2-2b4f-4729-8d46-10133a44f8ce', NULL, 1, '2027-03-02 13:00:32+00', NULL, '2027-03-02 13:00:32+00', '{"about": "reminder", "appointment": 1, "exams": [[1, "2027-03-03T10:00:00-03:00"]], "start": "2027-03-03T10:00:00-03:00", "too_late": "2027-03-03T10:00:00-03:00", "phone": "+5519900000001", "contact_key": "+5519900000001", "text": "Ol\u00e1! Este \u00e9 um lembrete autom\u00e1tico da Cl\u00ednica Ip\u00ea Medicina Fetal. Ana tem hor\u00e1rio marcado:\n\n\ud83e\ude7a Ultrassom de tireoide, com o Dr. Caio Bittencourt\n\ud83d\udcc5 quarta-feira, 03/03, \u00e0s 10:00\n\ud83d\udccd Avenida das Sibipirunas, 1210, sala 8, Bar\u00e3o Geraldo, Campinas\n\nResponda *sim* para confirmar a presen\u00e7a, ou avise se n\u00e3o puder vir. Para n\u00e3o receber lembretes, escreva *parar*.", "template": {"id": "8b0d7c52-1e4f-4a69-b3d0-5c2f9e6a7b01", "parameters": {"nome": "Ana", "exame": "Ultrassom de tireoide", "quando": "quarta-feira, 03/03, \u00e0s 10:00", "endereco": "Avenida das Sibipirunas, 1210, sala 8, Bar\u00e3o Geraldo, Campinas", "preparo": "-"}}, "due_at": "2027-03-02T10:00:00-03:00"}', NULL);
INSERT INTO public.outbox VALUES (7, '77f00a74791d395b6d4c', 'ipe', 'note', 'sent', '37051364-0c9f-4bcd-85c5-556a27d659b8', NULL, NULL, 1, '2027-03-02 13:03:08+00', NULL, '2027-03-02 13:03:08+00', '{"text": "Motivo: Pedido de atendente.\nEscreveu: \u201cquero falar com uma atendente\u201d"}', NULL);
INSERT INTO public.outbox VALUES (6, '77f00a74791d395b6d4c', 'ipe', 'message', 'sent', 'eea50ee9-a6f0-47c0-97e8-84fbefcfeceb', 'eea50ee9-a6f0-47c0-97e8-84fbefcfeceb', NULL, 1, '2027-03-02 13:03:08+00', NULL, '2027-03-02 13:03:08+00', '{"text": "Ol\u00e1! Sou Lia, assistente virtual da Cl\u00ednica Ip\u00ea Medicina Fetal.\n\nJ\u00e1 passei a conversa, e uma pessoa da equipe continua com voc\u00ea por aqui.", "essential": false, "urgent": false, "confirms": [], "shown": [], "is_list": false}', NULL);
INSERT INTO public.outbox VALUES (8, '7bfb6c29dec1015ab985', 'ipe', 'message', 'sent', 'f5a060b0-b74d-44c7-a909-fd5b1ae03cfe', 'f5a060b0-b74d-44c7-a909-fd5b1ae03cfe', NULL, 1, '2027-03-02 13:03:16+00', NULL, '2027-03-02 13:03:16+00', '{"text": "Ol\u00e1! Sou Lia, assistente virtual da Cl\u00ednica Ip\u00ea Medicina Fetal. Se preferir falar com uma pessoa, \u00e9 s\u00f3 pedir.\n\nProcurei assim: sexta-feira (05/03). Para Ultrassom de tireoide, tenho estes hor\u00e1rios, com o Dr. Caio Bittencourt, na unidade Bar\u00e3o Geraldo:\n1. sexta-feira, 05/03, \u00e0s 08:00\n2. sexta-feira, 05/03, \u00e0s 08:30\n3. sexta-feira, 05/03, \u00e0s 09:00\n4. sexta-feira, 05/03, \u00e0s 10:00\n5. sexta-feira, 05/03, \u00e0s 10:30\n6. sexta-feira, 05/03, \u00e0s 11:30\nQual fica melhor? Se preferir outra hora nesse dia, \u00e9 s\u00f3 dizer.", "essential": false, "urgent": false, "confirms": [], "shown": [{"slots": [{"procedure": "Ultrassom de tireoide", "doctor": "Dr. Caio Bittencourt", "start": "2027-03-05T08:00:00-03:00", "end": "2027-03-05T08:30:00-03:00", "busy_until": "2027-03-05T08:30:00-03:00", "room": "ultrassom 1", "price": "190.00", "price_from": false, "by_arrival": false, "seat": {"number": 1, "capacity": 1, "left": 1}}], "insurance": "PARTICULAR", "plan": "", "unit": "Bar\u00e3o Geraldo", "twins": false, "remote": false, "follow_up": false}, {"slots": [{"procedure": "Ultrassom de tireoide", "doctor": "Dr. Caio Bittencourt", "start": "2027-03-05T08:30:00-03:00", "end": "2027-03-05T09:00:00-03:00", "busy_until": "2027-03-05T09:00:00-03:00", "room": "ultrassom 1", "price": "190.00", "price_from": false, "by_arrival": false, "seat": {"number": 1, "capacity": 1, "left": 1}}], "insurance": "PARTICULAR", "plan": "", "unit": "Bar\u00e3o Geraldo", "twins": false, "remote": false, "follow_up": false}, {"slots": [{"procedure": "Ultrassom de tireoide", "doctor": "Dr. Caio Bittencourt", "start": "2027-03-05T09:00:00-03:00", "end": "2027-03-05T09:30:00-03:00", "busy_until": "2027-03-05T09:30:00-03:00", "room": "ultrassom 1", "price": "190.00", "price_from": false, "by_arrival": false, "seat": {"number": 1, "capacity": 1, "left": 1}}], "insurance": "PARTICULAR", "plan": "", "unit": "Bar\u00e3o Geraldo", "twins": false, "remote": false, "follow_up": false}, {"slots": [{"procedure": "Ultrassom de tireoide", "doctor": "Dr. Caio Bittencourt", "start": "2027-03-05T10:00:00-03:00", "end": "2027-03-05T10:30:00-03:00", "busy_until": "2027-03-05T10:30:00-03:00", "room": "ultrassom 1", "price": "190.00", "price_from": false, "by_arrival": false, "seat": {"number": 1, "capacity": 1, "left": 1}}], "insurance": "PARTICULAR", "plan": "", "unit": "Bar\u00e3o Geraldo", "twins": false, "remote": false, "follow_up": false}, {"slots": [{"procedure": "Ultrassom de tireoide", "doctor": "Dr. Caio Bittencourt", "start": "2027-03-05T10:30:00-03:00", "end": "2027-03-05T11:00:00-03:00", "busy_until": "2027-03-05T11:00:00-03:00", "room": "ultrassom 1", "price": "190.00", "price_from": false, "by_arrival": false, "seat": {"number": 1, "capacity": 1, "left": 1}}], "insurance": "PARTICULAR", "plan": "", "unit": "Bar\u00e3o Geraldo", "twins": false, "remote": false, "follow_up": false}, {"slots": [{"procedure": "Ultrassom de tireoide", "doctor": "Dr. Caio Bittencourt", "start": "2027-03-05T11:30:00-03:00", "end": "2027-03-05T12:00:00-03:00", "busy_until": "2027-03-05T12:00:00-03:00", "room": "ultrassom 1", "price": "190.00", "price_from": false, "by_arrival": false, "seat": {"number": 1, "capacity": 1, "left": 1}}], "insurance": "PARTICULAR", "plan": "", "unit": "Bar\u00e3o Geraldo", "twins": false, "remote": false, "follow_up": false}], "is_list": true}', NULL);
INSERT INTO public.outbox VALUES (9, '7bfb6c29dec1015ab985', 'ipe', 'message', 'sent', '2febb4f3-9d8b-4700-bf65-bf61e170e61b', '2febb4f3-9d8b-4700-bf65-bf61e170e61b', NULL, 1, '2027-03-02 13:03:24+00', NULL, '2027-03-02 13:03:24+00', '{"text": "\u00d3timo: sexta-feira, 05/03, \u00e0s 11:00, com o Dr. Caio Bittencourt. Para marcar, me passe por favor o nome completo, o CPF e a data de nascimento.", "essential": false, "urgent": false, "confirms": [], "shown": [], "is_list": false}', NULL);
INSERT INTO public.outbox VALUES (10, '7bfb6c29dec1015ab985', 'ipe', 'message', 'sent', '1d8af9c6-dad1-4cbe-9fe4-982852b701ff', '1d8af9c6-dad1-4cbe-9fe4-982852b701ff', NULL, 1, '2027-03-02 13:03:32+00', NULL, '2027-03-02 13:03:32+00', '{"text": "Confere para mim, por favor?\n\n\ud83d\udc64 Beatriz Souza Lima\nCPF \u2022\u2022\u2022.444.777-\u2022\u2022, nascimento em 02/01/1995\n\ud83e\ude7a Ultrassom de tireoide, com o Dr. Caio Bittencourt\n\ud83d\udcc5 sexta-feira, 05/03, \u00e0s 11:00\n\ud83d\udcb3 Particular, R$ 190,00\n\ud83d\udccd Unidade Bar\u00e3o Geraldo: Avenida das Sibipirunas, 1210, sala 8, Bar\u00e3o Geraldo, Campinas\n\nPosso confirmar?", "essential": false, "urgent": false, "confirms": [], "shown": [{"slots": [{"procedure": "Ultrassom de tireoide", "doctor": "Dr. Caio Bittencourt", "start": "2027-03-05T11:00:00-03:00", "end": "2027-03-05T11:30:00-03:00", "busy_until": "2027-03-05T11:30:00-03:00", "room": "ultrassom 1", "price": "190.00", "price_from": false, "by_arrival": false, "seat": {"number": 1, "capacity": 1, "left": 1}}], "insurance": "PARTICULAR", "plan": "", "unit": "Bar\u00e3o Geraldo", "twins": false, "remote": false, "follow_up": false}], "is_list": false}', NULL);
INSERT INTO public.transfers VALUES (1, '77f00a74791d395b6d4c', 'ipe', 'person', 'Motivo: Pedido de atendente.
Escreveu: “quero falar com uma atendente”', NULL, '2027-03-02 13:03:08+00', NULL, NULL);
INSERT INTO public.turns VALUES (1, '2db27367259d5d503b3e', 'ipe', 'guided', 'offered', '2027-03-01 12:00:08+00', 1, false, 3, '[{"step": "tool", "name": "consultar_horarios", "arguments": {"nome_medico": "", "nome_procedimento": "Ultrassom de tireoide", "nome_convenio": "PARTICULAR", "data_interesse": "2027-03-03"}, "result": "HORARIOS: Ultrassom de tireoide (Particular, R$ 190,00)\n- quarta-feira, 03/03 (2027-03-03), Dr. Caio Bittencourt, unidade Bar\u00e3o Geraldo: 08:00, 08:30, 09:00, 09:30, 10:00, 10:30, 11:00, 11:30\nO sistema enviou as op\u00e7\u00f5es \u00e0 paciente."}]', NULL, NULL, false);
INSERT INTO public.turns VALUES (2, '2db27367259d5d503b3e', 'ipe', 'code', 'chose', '2027-03-01 12:00:16+00', 2, false, 3, '[]', NULL, NULL, false);
INSERT INTO public.turns VALUES (3, '2db27367259d5d503b3e', 'ipe', 'code', 'read_back', '2027-03-01 12:00:24+00', 3, false, 3, '[{"step": "tool", "name": "agendar_consulta", "arguments": {"nome_completo": "Ana", "nome_medico": "Dr. Caio Bittencourt", "data_exame": "2027-03-03", "hora_exame": "10:00", "nome_procedimento": "Ultrassom de tireoide", "nome_convenio": "PARTICULAR"}, "result": "CONFIRMACAO_PENDENTE: o sistema leu os dados de volta e espera o sim da paciente. Nada foi marcado nem alterado ainda."}]', NULL, NULL, false);
INSERT INTO public.turns VALUES (4, '2db27367259d5d503b3e', 'ipe', 'code', 'booked', '2027-03-01 12:00:32+00', 4, true, 3, '[{"step": "tool", "name": "agendar_consulta", "arguments": {"nome_completo": "Ana", "nome_medico": "Dr. Caio Bittencourt", "data_exame": "2027-03-03", "hora_exame": "10:00", "nome_procedimento": "Ultrassom de tireoide", "nome_convenio": "PARTICULAR"}, "result": "AGENDADO: o sistema enviou a confirma\u00e7\u00e3o."}]', NULL, NULL, false);
INSERT INTO public.turns VALUES (5, '77f00a74791d395b6d4c', 'ipe', 'code', 'greeted', '2027-03-02 13:03:08+00', 6, false, 3, '[{"step": "tool", "name": "transferir_atendimento", "arguments": {"motivo": "Pedido de atendente"}, "result": "Atendimento transferido com sucesso."}]', NULL, NULL, false);
INSERT INTO public.turns VALUES (6, '7bfb6c29dec1015ab985', 'ipe', 'guided', 'offered', '2027-03-02 13:03:16+00', 8, false, 3, '[{"step": "tool", "name": "consultar_horarios", "arguments": {"nome_medico": "", "nome_procedimento": "Ultrassom de tireoide", "nome_convenio": "PARTICULAR", "data_interesse": "2027-03-05"}, "result": "HORARIOS: Ultrassom de tireoide (Particular, R$ 190,00)\n- sexta-feira, 05/03 (2027-03-05), Dr. Caio Bittencourt, unidade Bar\u00e3o Geraldo: 08:00, 08:30, 09:00, 09:30, 10:00, 10:30, 11:00, 11:30\nO sistema enviou as op\u00e7\u00f5es \u00e0 paciente."}]', NULL, NULL, false);
INSERT INTO public.turns VALUES (7, '7bfb6c29dec1015ab985', 'ipe', 'code', 'chose', '2027-03-02 13:03:24+00', 9, false, 3, '[]', NULL, NULL, false);
INSERT INTO public.turns VALUES (8, '7bfb6c29dec1015ab985', 'ipe', 'code', 'read_back', '2027-03-02 13:03:32+00', 10, false, 3, '[{"step": "tool", "name": "agendar_consulta", "arguments": {"nome_completo": "Beatriz", "nome_medico": "Dr. Caio Bittencourt", "data_exame": "2027-03-05", "hora_exame": "11:00", "nome_procedimento": "Ultrassom de tireoide", "nome_convenio": "PARTICULAR"}, "result": "CONFIRMACAO_PENDENTE: o sistema leu os dados de volta e espera o sim da paciente. Nada foi marcado nem alterado ainda."}]', NULL, NULL, false);
INSERT INTO public.users VALUES ('gil', 'ipe', 'Gil Prado', 'manager', '$argon2id$v=19$m=65536,t=3,p=4$Oyaj7AdXmsX2H/eC1Iqpkg$Z40Wnz1QsjGidx0WzzfCl6hxNpApVUaUNkhzLTRK5w8');
SELECT pg_catalog.setval('public.appointments_id_seq', 1, true);
SELECT pg_catalog.setval('public.audit_id_seq', 1, true);
SELECT pg_catalog.setval('public.inbox_id_seq', 9, true);
SELECT pg_catalog.setval('public.notices_id_seq', 1, true);
SELECT pg_catalog.setval('public.outbox_id_seq', 10, true);
SELECT pg_catalog.setval('public.sign_in_attempts_id_seq', 1, false);
SELECT pg_catalog.setval('public.transfers_id_seq', 1, true);
SELECT pg_catalog.setval('public.turns_id_seq', 8, true);
SELECT pg_catalog.setval('public.waitlist_id_seq', 1, false);
SELECT pg_catalog.setval('public.waitlist_offers_id_seq', 1, false);
ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY public.appointment_words
    ADD CONSTRAINT appointment_words_pkey PRIMARY KEY (row_id, word);
ALTER TABLE ONLY public.appointments
    ADD CONSTRAINT appointments_overlap_doctor EXCLUDE USING gist (tstzrange(starts_at, busy_until) WITH &&, clinic_id WITH =, doctor WITH =, (((((EXTRACT(epoch FROM (starts_at AT TIME ZONE 'UTC'::text)))::text || '|'::text) || doctor) ||
CASE
    WHEN by_arrival THEN ''::text
    ELSE ('|'::text || procedure)
END)) WITH <>) WHERE (((status <> ALL (ARRAY['cancelled'::text, 'no_show'::text])) AND (NOT ((kind = 'block'::text) AND (external_id IS NULL))) AND (doctor <> ''::text)));
ALTER TABLE ONLY public.appointments
    ADD CONSTRAINT appointments_overlap_room EXCLUDE USING gist (tstzrange(starts_at, busy_until) WITH &&, clinic_id WITH =, unit WITH =, room WITH =, (((((EXTRACT(epoch FROM (starts_at AT TIME ZONE 'UTC'::text)))::text || '|'::text) || doctor) ||
CASE
    WHEN by_arrival THEN ''::text
    ELSE ('|'::text || procedure)
END)) WITH <>) WHERE (((status <> ALL (ARRAY['cancelled'::text, 'no_show'::text])) AND (NOT ((kind = 'block'::text) AND (external_id IS NULL))) AND (room <> ''::text)));
ALTER TABLE ONLY public.appointments
    ADD CONSTRAINT appointments_overlap_seat EXCLUDE USING gist (tstzrange(starts_at, busy_until) WITH &&, clinic_id WITH =, doctor WITH =, seat WITH =, (
CASE
    WHEN by_arrival THEN visit_id
    ELSE (id)::text
END) WITH <>) WHERE (((status <> ALL (ARRAY['cancelled'::text, 'no_show'::text])) AND (NOT ((kind = 'block'::text) AND (external_id IS NULL))) AND (doctor <> ''::text)));
ALTER TABLE ONLY public.appointments
    ADD CONSTRAINT appointments_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.appointments
    ADD CONSTRAINT appointments_visit UNIQUE (clinic_id, visit_id, "position");
ALTER TABLE ONLY public.audit
    ADD CONSTRAINT audit_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.clinic_drafts
    ADD CONSTRAINT clinic_drafts_pkey PRIMARY KEY (clinic_id);
ALTER TABLE ONLY public.clinic_versions
    ADD CONSTRAINT clinic_versions_pkey PRIMARY KEY (clinic_id, id);
ALTER TABLE ONLY public.clinics
    ADD CONSTRAINT clinics_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.conversation_words
    ADD CONSTRAINT conversation_words_pkey PRIMARY KEY (row_id, word);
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
ALTER TABLE ONLY public.probes
    ADD CONSTRAINT probes_pkey PRIMARY KEY (id);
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
ALTER TABLE ONLY public.waitlist_offers
    ADD CONSTRAINT waitlist_offers_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.waitlist
    ADD CONSTRAINT waitlist_pkey PRIMARY KEY (id);
CREATE INDEX appointment_words_by_word ON public.appointment_words USING btree (word);
CREATE INDEX appointments_by_contact ON public.appointments USING btree (clinic_id, contact_key, starts_at);
CREATE INDEX appointments_by_cpf ON public.appointments USING btree (clinic_id, cpf, starts_at);
CREATE INDEX appointments_by_doctor ON public.appointments USING btree (clinic_id, doctor, starts_at);
CREATE INDEX appointments_by_replaces ON public.appointments USING btree (clinic_id, replaces);
CREATE INDEX appointments_by_room ON public.appointments USING btree (clinic_id, room, starts_at);
CREATE INDEX appointments_by_start ON public.appointments USING btree (clinic_id, starts_at, search_name, cpf, contact_key);
CREATE INDEX audit_by_clinic ON public.audit USING btree (clinic_id, id);
CREATE INDEX audit_by_subject ON public.audit USING btree (subject);
CREATE INDEX conversation_words_by_word ON public.conversation_words USING btree (word);
CREATE INDEX conversations_by_activity ON public.conversations USING btree (clinic_id, last_inbound_at);
CREATE INDEX conversations_by_contact ON public.conversations USING btree (clinic_id, contact_key);
CREATE INDEX conversations_due ON public.conversations USING btree (due_at);
CREATE INDEX conversations_live_calls ON public.conversations USING btree (call_ends_at) WHERE (call_ends_at IS NOT NULL);
CREATE INDEX conversations_with_staff ON public.conversations USING btree (clinic_id, last_inbound_at) WHERE (owner <> 'agent'::text);
CREATE INDEX function_calls_by_age ON public.function_calls USING btree (clinic_id, created_at);
CREATE INDEX function_calls_by_conversation ON public.function_calls USING btree (conversation_id);
CREATE UNIQUE INDEX inbox_once ON public.inbox USING btree (conversation_id, key);
CREATE INDEX notices_by_appointment ON public.notices USING btree (appointment_id);
CREATE INDEX notices_by_contact ON public.notices USING btree (contact_key, starts_at);
CREATE INDEX notices_by_outbox ON public.notices USING btree (outbox_id);
CREATE INDEX notices_by_sms ON public.notices USING btree (sms_id);
CREATE INDEX notices_by_visit ON public.notices USING btree (clinic_id, visit_id);
CREATE INDEX outbox_by_age ON public.outbox USING btree (clinic_id, created_at) WHERE (conversation_id IS NULL);
CREATE INDEX outbox_by_conversation ON public.outbox USING btree (conversation_id, id);
CREATE INDEX outbox_by_remote_id ON public.outbox USING btree (remote_id);
CREATE INDEX outbox_by_status ON public.outbox USING btree (status);
CREATE INDEX outbox_due ON public.outbox USING btree (due_at);
CREATE INDEX outbox_retried ON public.outbox USING btree (retried_at) WHERE (retried_at IS NOT NULL);
CREATE INDEX transfers_by_clinic ON public.transfers USING btree (clinic_id, created_at);
CREATE INDEX transfers_by_conversation ON public.transfers USING btree (conversation_id);
CREATE INDEX transfers_open ON public.transfers USING btree (clinic_id, closed_at);
CREATE INDEX turns_by_clinic ON public.turns USING btree (clinic_id, at);
CREATE INDEX turns_by_conversation ON public.turns USING btree (conversation_id, at);
CREATE INDEX turns_unanswered ON public.turns USING btree (clinic_id, unanswered, id);
CREATE INDEX waitlist_by_contact ON public.waitlist USING btree (clinic_id, contact_key);
CREATE INDEX waitlist_due ON public.waitlist USING btree (due_at);
CREATE INDEX waitlist_offers_by_end ON public.waitlist_offers USING btree (clinic_id, ended_at);
CREATE INDEX waitlist_offers_by_entry ON public.waitlist_offers USING btree (entry_id);
CREATE INDEX waitlist_offers_by_outbox ON public.waitlist_offers USING btree (outbox_id);
CREATE INDEX waitlist_open ON public.waitlist USING btree (clinic_id, id) WHERE (closed_at IS NULL);
CREATE TRIGGER appointment_words_insert AFTER INSERT ON public.appointments FOR EACH ROW EXECUTE FUNCTION public.appointment_words();
CREATE TRIGGER appointment_words_update AFTER UPDATE OF search_name, contact_key, cpf ON public.appointments FOR EACH ROW WHEN (((new.search_name <> old.search_name) OR (new.contact_key <> old.contact_key) OR (new.cpf <> old.cpf))) EXECUTE FUNCTION public.appointment_words();
CREATE TRIGGER appointments_overlap_block AFTER INSERT OR UPDATE OF starts_at, busy_until, doctor, unit, room ON public.appointments FOR EACH ROW WHEN (((new.status <> ALL (ARRAY['cancelled'::text, 'no_show'::text])) AND (NOT ((new.kind = 'block'::text) AND (new.external_id IS NULL))))) EXECUTE FUNCTION public.appointments_overlap_block();
CREATE TRIGGER conversation_words_insert AFTER INSERT ON public.conversations FOR EACH ROW EXECUTE FUNCTION public.conversation_words();
CREATE TRIGGER conversation_words_update AFTER UPDATE OF search_name, contact_key ON public.conversations FOR EACH ROW WHEN (((new.search_name <> old.search_name) OR (new.contact_key <> old.contact_key))) EXECUTE FUNCTION public.conversation_words();
ALTER TABLE ONLY public.appointment_words
    ADD CONSTRAINT appointment_words_row_id_fkey FOREIGN KEY (row_id) REFERENCES public.appointments(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.conversation_words
    ADD CONSTRAINT conversation_words_row_id_fkey FOREIGN KEY (row_id) REFERENCES public.conversations(id) ON DELETE CASCADE;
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
ALTER TABLE ONLY public.waitlist_offers
    ADD CONSTRAINT waitlist_offers_entry_id_fkey FOREIGN KEY (entry_id) REFERENCES public.waitlist(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.waitlist_offers
    ADD CONSTRAINT waitlist_offers_outbox_id_fkey FOREIGN KEY (outbox_id) REFERENCES public.outbox(id) ON DELETE SET NULL;
