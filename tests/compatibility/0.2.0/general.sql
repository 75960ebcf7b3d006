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
INSERT INTO public.appointment_words VALUES (2, '19900000001');
INSERT INTO public.appointment_words VALUES (2, '52998224725');
INSERT INTO public.appointment_words VALUES (2, 'ribeiro');
INSERT INTO public.appointment_words VALUES (2, '5519900000001');
INSERT INTO public.appointment_words VALUES (2, 'melo');
INSERT INTO public.appointment_words VALUES (2, 'ana');
INSERT INTO public.appointment_words VALUES (2, '0001');
INSERT INTO public.appointment_words VALUES (2, '900000001');
INSERT INTO public.appointment_words VALUES (2, '00000001');
INSERT INTO public.appointment_words VALUES (2, '98224725');
INSERT INTO public.appointment_words VALUES (3, '52998224725');
INSERT INTO public.appointment_words VALUES (3, 'melo');
INSERT INTO public.appointment_words VALUES (3, '900000001');
INSERT INTO public.appointment_words VALUES (3, 'ribeiro');
INSERT INTO public.appointment_words VALUES (3, '5519900000001');
INSERT INTO public.appointment_words VALUES (3, '0001');
INSERT INTO public.appointment_words VALUES (3, '98224725');
INSERT INTO public.appointment_words VALUES (3, '19900000001');
INSERT INTO public.appointment_words VALUES (3, 'ana');
INSERT INTO public.appointment_words VALUES (3, '00000001');
INSERT INTO public.appointment_words VALUES (4, '11144477735');
INSERT INTO public.appointment_words VALUES (4, '44477735');
INSERT INTO public.appointment_words VALUES (4, '19900000003');
INSERT INTO public.appointment_words VALUES (4, '900000003');
INSERT INTO public.appointment_words VALUES (4, 'lima');
INSERT INTO public.appointment_words VALUES (4, '00000003');
INSERT INTO public.appointment_words VALUES (4, '0003');
INSERT INTO public.appointment_words VALUES (4, 'souza');
INSERT INTO public.appointment_words VALUES (4, '5519900000003');
INSERT INTO public.appointment_words VALUES (4, 'beatriz');
INSERT INTO public.appointments VALUES (1, 'general', 'ccfc5914f37340728afc5040d511a41e', 0, 'exam', 'booked', 'agent', '2027-03-04 18:00:00+00', '2027-03-04 18:50:00+00', '2027-03-04 19:00:00+00', 'Estela Brito', '', '', 'Sessão de psicoterapia', 'PARTICULAR', '', 'Ana Ribeiro Melo', 'ana ribeiro melo', '52998224725', '', '+5519900000001', '+5519900000001', '', '', '', 18000, false, '1990-05-20', '3d3eff48c3e8e4093c2b', NULL, '2027-03-02 13:00:32+00', NULL, true, false, false, false, false, 'ccfc5914f37340728afc5040d511a41e', 1, 1, '', NULL, NULL, '', false);
INSERT INTO public.appointments VALUES (2, 'general', 'ccfc5914f37340728afc5040d511a41e:2', 0, 'exam', 'booked', 'agent', '2027-03-11 18:00:00+00', '2027-03-11 18:50:00+00', '2027-03-11 19:00:00+00', 'Estela Brito', '', '', 'Sessão de psicoterapia', 'PARTICULAR', '', 'Ana Ribeiro Melo', 'ana ribeiro melo', '52998224725', '', '+5519900000001', '+5519900000001', '', '', '', 18000, false, '1990-05-20', '3d3eff48c3e8e4093c2b', NULL, '2027-03-02 13:00:32+00', NULL, true, false, false, false, false, 'ccfc5914f37340728afc5040d511a41e', 1, 1, '', NULL, NULL, '', false);
INSERT INTO public.appointments VALUES (3, 'general', 'ccfc5914f37340728afc5040d511a41e:3', 0, 'exam', 'booked', 'agent', '2027-03-18 18:00:00+00', '2027-03-18 18:50:00+00', '2027-03-18 19:00:00+00', 'Estela Brito', '', '', 'Sessão de psicoterapia', 'PARTICULAR', '', 'Ana Ribeiro Melo', 'ana ribeiro melo', '52998224725', '', '+5519900000001', '+5519900000001', '', '', '', 18000, false, '1990-05-20', '3d3eff48c3e8e4093c2b', NULL, '2027-03-02 13:00:32+00', NULL, true, false, false, false, false, 'ccfc5914f37340728afc5040d511a41e', 1, 1, '', NULL, NULL, '', false);
INSERT INTO public.appointments VALUES (4, 'general', 'c553f908c31e429b8ef46cebfd1818af', 0, 'exam', 'booked', 'agent', '2027-03-10 17:00:00+00', '2027-03-10 17:30:00+00', '2027-03-10 17:30:00+00', 'Dra. Íris Fontoura', 'Campolim', '', 'Consulta de dermatologia', 'PARTICULAR', '', 'Beatriz Souza Lima', 'beatriz souza lima', '11144477735', '', '+5519900000003', '+5519900000003', '', '', '', 30000, false, '1995-01-02', 'cd7da5230cc823e40e19', NULL, '2027-03-02 13:01:04+00', NULL, false, false, false, false, false, '', 1, 1, '', NULL, NULL, '', false);
INSERT INTO public.audit VALUES (1, 'general', 'Assistente', 'book', 'appointment:1', '04/03/2027 15:00, Estela Brito', '2027-03-02 13:00:32+00');
INSERT INTO public.audit VALUES (2, 'general', 'Assistente', 'book', 'appointment:2', '11/03/2027 15:00, Estela Brito', '2027-03-02 13:00:32+00');
INSERT INTO public.audit VALUES (3, 'general', 'Assistente', 'book', 'appointment:3', '18/03/2027 15:00, Estela Brito', '2027-03-02 13:00:32+00');
INSERT INTO public.audit VALUES (4, 'general', 'Assistente', 'book', 'appointment:4', '10/03/2027 14:00, Dra. Íris Fontoura', '2027-03-02 13:01:04+00');
INSERT INTO public.conversation_words VALUES ('3d3eff48c3e8e4093c2b', '19900000001');
INSERT INTO public.conversation_words VALUES ('3d3eff48c3e8e4093c2b', '0001');
INSERT INTO public.conversation_words VALUES ('3d3eff48c3e8e4093c2b', '900000001');
INSERT INTO public.conversation_words VALUES ('3d3eff48c3e8e4093c2b', '00000001');
INSERT INTO public.conversation_words VALUES ('3d3eff48c3e8e4093c2b', '5519900000001');
INSERT INTO public.conversation_words VALUES ('cd7da5230cc823e40e19', '00000003');
INSERT INTO public.conversation_words VALUES ('cd7da5230cc823e40e19', '900000003');
INSERT INTO public.conversation_words VALUES ('cd7da5230cc823e40e19', '0003');
INSERT INTO public.conversation_words VALUES ('cd7da5230cc823e40e19', '19900000003');
INSERT INTO public.conversation_words VALUES ('cd7da5230cc823e40e19', '5519900000003');
INSERT INTO public.conversation_words VALUES ('9b7fa4476b51872fc7d7', '900000002');
INSERT INTO public.conversation_words VALUES ('9b7fa4476b51872fc7d7', '5519900000002');
INSERT INTO public.conversation_words VALUES ('9b7fa4476b51872fc7d7', '00000002');
INSERT INTO public.conversation_words VALUES ('9b7fa4476b51872fc7d7', '0002');
INSERT INTO public.conversation_words VALUES ('9b7fa4476b51872fc7d7', '19900000002');
INSERT INTO public.conversation_words VALUES ('cd5555d4f2a9b64b1246', '900000009');
INSERT INTO public.conversation_words VALUES ('cd5555d4f2a9b64b1246', '0009');
INSERT INTO public.conversation_words VALUES ('cd5555d4f2a9b64b1246', '00000009');
INSERT INTO public.conversation_words VALUES ('cd5555d4f2a9b64b1246', '19900000009');
INSERT INTO public.conversation_words VALUES ('cd5555d4f2a9b64b1246', '5519900000009');
INSERT INTO public.conversations VALUES ('3d3eff48c3e8e4093c2b', 'main', 'series', '+5519900000001', '+5519900000001', '', 'agent', 'general', NULL, 4, 0, 4, '2027-03-02 13:00:05+00', NULL, NULL, NULL, '2027-03-02 13:00:47+00', '2027-03-02 13:00:29+00', '[]', NULL, '{"draft": {"wanted": false, "exams": [], "unclear_exams": [], "later_exams": [], "insurance": "PARTICULAR", "plan": "", "uninsured": false, "doctor": "", "unclear_doctors": [], "gender": null, "unit": "", "remote": false, "follow_up": false, "series": null, "moving": [], "waits": false, "for_the_staff": "", "when": {"days": [], "weekdays": [], "not_days": [], "times": [], "hours": [], "soonest": false, "no_preference": false, "move": null, "problem": null, "edge": null, "odd_days": null}, "or_when": [], "wish_is_plain": false, "unmet": [], "pregnancy": {"last_period": null, "last_period_exact": false, "twins": false}, "for_whom": null, "relative": "", "age": null, "patient": {"name": "", "cpf": "", "birth_date": null, "guardian": "", "cpf_is_guardians": false, "returning": false}, "first_name": "", "no_cpf": false, "companion": {"name": "", "cpf": "", "birth_date": null, "guardian": "", "cpf_is_guardians": false, "returning": false}, "companions_exams": [], "companions_insurance": "", "companions_choice": null, "besides": "", "inherited": true, "offers": [], "shown": [], "seen": [], "skipped": [], "choice": null, "read_back": null}, "waiting": [], "question": "nothing", "model_asked": false, "greeted": true, "pregnant": false, "guardian": "", "last_reply": "Agendamento confirmado, Ana! \u2705\n\n\ud83e\ude7a Sess\u00e3o de psicoterapia (por v\u00eddeo), com Estela Brito\n\ud83d\udcc5 3 sess\u00f5es:\n\u2022 quinta-feira, 04/03, \u00e0s 15:00\n\u2022 quinta-feira, 11/03, \u00e0s 15:00\n\u2022 quinta-feira, 18/03, \u00e0s 15:00\n\ud83d\udcb3 Particular, R$ 180,00 cada; no total, R$ 540,00\n\ud83d\udcbb Por v\u00eddeo. O link da chamada de v\u00eddeo chega por este WhatsApp, 15 minutos antes da consulta.", "last_day": "2027-03-02", "words": ["quero 3 sess\u00f5es de psicoterapia por v\u00eddeo, particular, toda quinta \u00e0s 15h", "1", "Ana Ribeiro Melo, [CPF_1], 20/05/1990", "sim"], "cpfs": {"1": "52998224725"}, "attachments": 0, "exams_before_order": [], "searched": [], "topics": [], "guess": null, "guessed_faq": "", "errand": null, "which": null, "last_exams": ["Sess\u00e3o de psicoterapia"], "misses": 0, "idle": 0, "transferred": null, "guidance": null, "signs": [], "rounds": [], "reached": "booked", "call": {"birth_dates": [], "wrong_dates": 0, "booked": [], "request": "", "request_answers": "", "number": "", "unconfirmed_number": "", "has_no_number": false, "dictated": "", "last_said": "", "unsaid": [], "news": "", "silences": 0, "is_on_hold": false}, "uses": []}', '[[{"role": "user", "content": "quero 3 sess\u00f5es de psicoterapia por v\u00eddeo, particular, toda quinta \u00e0s 15h"}, {"role": "assistant", "content": "Ol\u00e1! Sou Bia, assistente virtual da Cl\u00ednica Manac\u00e1. Se preferir falar com uma pessoa, \u00e9 s\u00f3 pedir.\n\nProcurei assim: quinta-feira, \u00e0s 15h. Para come\u00e7ar as 3 sess\u00f5es de psicoterapia (por v\u00eddeo), tenho estes hor\u00e1rios, com Estela Brito:\n1. quinta-feira, 04/03, \u00e0s 15:00\n2. quinta-feira, 11/03, \u00e0s 15:00\n3. quinta-feira, 18/03, \u00e0s 15:00\n4. quinta-feira, 25/03, \u00e0s 15:00\n5. quinta-feira, 01/04, \u00e0s 15:00\nQual fica melhor?"}], [{"role": "user", "content": "1"}, {"role": "assistant", "content": "\u00d3timo: quinta-feira, 04/03, \u00e0s 15:00, com Estela Brito. Para marcar, me passe por favor o nome completo, o CPF e a data de nascimento."}], [{"role": "user", "content": "Ana Ribeiro Melo, [CPF_1], 20/05/1990"}, {"role": "assistant", "content": "Confere para mim, por favor?\n\n\ud83d\udc64 Ana Ribeiro Melo\nCPF informado, nascimento em 20/05/1990\n\ud83e\ude7a Sess\u00e3o de psicoterapia (por v\u00eddeo), com Estela Brito\n\ud83d\udcc5 3 sess\u00f5es:\n\u2022 quinta-feira, 04/03, \u00e0s 15:00\n\u2022 quinta-feira, 11/03, \u00e0s 15:00\n\u2022 quinta-feira, 18/03, \u00e0s 15:00\n\ud83d\udcb3 Particular, R$ 180,00 cada; no total, R$ 540,00\n\ud83d\udcbb Por v\u00eddeo. O link da chamada de v\u00eddeo chega por este WhatsApp, 15 minutos antes da consulta.\n\nPosso confirmar?"}], [{"role": "user", "content": "sim"}, {"role": "assistant", "content": "Agendamento confirmado, Ana! \u2705\n\n\ud83e\ude7a Sess\u00e3o de psicoterapia (por v\u00eddeo), com Estela Brito\n\ud83d\udcc5 3 sess\u00f5es:\n\u2022 quinta-feira, 04/03, \u00e0s 15:00\n\u2022 quinta-feira, 11/03, \u00e0s 15:00\n\u2022 quinta-feira, 18/03, \u00e0s 15:00\n\ud83d\udcb3 Particular, R$ 180,00 cada; no total, R$ 540,00\n\ud83d\udcbb Por v\u00eddeo. O link da chamada de v\u00eddeo chega por este WhatsApp, 15 minutos antes da consulta."}]]', '', '', NULL, NULL, NULL);
INSERT INTO public.conversations VALUES ('9b7fa4476b51872fc7d7', 'main', 'waiting', '+5519900000002', '+5519900000002', '', 'agent', 'general', NULL, 3, 0, 11, '2027-03-02 13:01:09+00', NULL, NULL, NULL, '2027-03-02 13:01:43+00', '2027-03-02 13:01:25+00', '[]', NULL, '{"draft": {"wanted": false, "exams": [], "unclear_exams": [], "later_exams": [], "insurance": "PARTICULAR", "plan": "", "uninsured": false, "doctor": "", "unclear_doctors": [], "gender": null, "unit": "", "remote": false, "follow_up": false, "series": null, "moving": [], "waits": false, "for_the_staff": "", "when": {"days": [], "weekdays": [], "not_days": [], "times": [], "hours": [], "soonest": false, "no_preference": false, "move": null, "problem": null, "edge": null, "odd_days": null}, "or_when": [], "wish_is_plain": false, "unmet": [], "pregnancy": {"last_period": null, "last_period_exact": false, "twins": false}, "for_whom": null, "relative": "", "age": null, "patient": {"name": "", "cpf": "", "birth_date": null, "guardian": "", "cpf_is_guardians": false, "returning": false}, "first_name": "", "no_cpf": false, "companion": {"name": "", "cpf": "", "birth_date": null, "guardian": "", "cpf_is_guardians": false, "returning": false}, "companions_exams": [], "companions_insurance": "", "companions_choice": null, "besides": "", "inherited": true, "offers": [], "shown": [], "seen": [], "skipped": [], "choice": null, "read_back": null}, "waiting": [], "question": "nothing", "model_asked": false, "greeted": true, "pregnant": false, "guardian": "", "last_reply": "Coloquei Carla na lista de espera para Consulta de dermatologia: quarta-feira (10/03), \u00e0s 14h. Se vagar, eu aviso por aqui, e s\u00f3 marco com o seu sim.", "last_day": "2027-03-02", "words": ["quero dermatologista particular dia 10/03 \u00e0s 14h", "me p\u00f5e na lista de espera", "Carla Dias Prado, [CPF_1], 07/08/1985"], "cpfs": {"1": "39053344705"}, "attachments": 0, "exams_before_order": [], "searched": [["2027-03-10", "2027-03-10", true]], "topics": [], "guess": null, "guessed_faq": "", "errand": null, "which": null, "last_exams": [], "misses": 0, "idle": 0, "transferred": null, "guidance": null, "signs": [], "rounds": [], "reached": "offered", "call": {"birth_dates": [], "wrong_dates": 0, "booked": [], "request": "", "request_answers": "", "number": "", "unconfirmed_number": "", "has_no_number": false, "dictated": "", "last_said": "", "unsaid": [], "news": "", "silences": 0, "is_on_hold": false}, "uses": []}', '[[{"role": "user", "content": "quero dermatologista particular dia 10/03 \u00e0s 14h"}, {"role": "assistant", "content": "Ol\u00e1! Sou Bia, assistente virtual da Cl\u00ednica Manac\u00e1. Se preferir falar com uma pessoa, \u00e9 s\u00f3 pedir.\n\nN\u00e3o tenho hor\u00e1rio na quarta-feira, 10/03, \u00e0s 14:00. Os mais pr\u00f3ximos que tenho, com a Dra. \u00cdris Fontoura, na unidade Campolim:\n1. quarta-feira, 10/03, \u00e0s 13:00\n2. quarta-feira, 10/03, \u00e0s 13:30\n3. quarta-feira, 10/03, \u00e0s 14:30\nAlgum desses serve? Se preferir, coloco voc\u00ea na lista de espera e aviso se vagar como voc\u00ea pediu."}], [{"role": "user", "content": "me p\u00f5e na lista de espera"}, {"role": "assistant", "content": "Na lista de espera, eu aviso se vagar um hor\u00e1rio. Para entrar, me passe por favor o nome completo, o CPF e a data de nascimento."}], [{"role": "user", "content": "Carla Dias Prado, [CPF_1], 07/08/1985"}, {"role": "assistant", "content": "Coloquei Carla na lista de espera para Consulta de dermatologia: quarta-feira (10/03), \u00e0s 14h. Se vagar, eu aviso por aqui, e s\u00f3 marco com o seu sim."}]]', '', '', NULL, NULL, NULL);
INSERT INTO public.conversations VALUES ('cd7da5230cc823e40e19', 'main', 'cancelling', '+5519900000003', '+5519900000003', '', 'agent', 'general', NULL, 5, 0, 12, '2027-03-02 13:00:37+00', NULL, NULL, NULL, '2027-03-02 13:01:51+00', '2027-03-02 13:01:33+00', '[]', NULL, '{"draft": {"wanted": false, "exams": [], "unclear_exams": [], "later_exams": [], "insurance": "PARTICULAR", "plan": "", "uninsured": false, "doctor": "", "unclear_doctors": [], "gender": null, "unit": "", "remote": false, "follow_up": false, "series": null, "moving": [], "waits": false, "for_the_staff": "", "when": {"days": [], "weekdays": [], "not_days": [], "times": [], "hours": [], "soonest": false, "no_preference": false, "move": null, "problem": null, "edge": null, "odd_days": null}, "or_when": [], "wish_is_plain": false, "unmet": [], "pregnancy": {"last_period": null, "last_period_exact": false, "twins": false}, "for_whom": null, "relative": "", "age": null, "patient": {"name": "", "cpf": "", "birth_date": null, "guardian": "", "cpf_is_guardians": false, "returning": false}, "first_name": "", "no_cpf": false, "companion": {"name": "", "cpf": "", "birth_date": null, "guardian": "", "cpf_is_guardians": false, "returning": false}, "companions_exams": [], "companions_insurance": "", "companions_choice": null, "besides": "", "inherited": true, "offers": [], "shown": [], "seen": [], "skipped": [], "choice": null, "read_back": {"id": "7ae0a3a085aa4c068f0da36c16429cf2", "visit": {"slots": [{"procedure": "Consulta de dermatologia", "doctor": "Dra. \u00cdris Fontoura", "start": "2027-03-10T14:00:00-03:00", "end": "2027-03-10T14:30:00-03:00", "busy_until": "2027-03-10T14:30:00-03:00", "room": "", "price": null, "price_from": false, "by_arrival": false, "seat": {"number": 1, "capacity": 1, "left": 1}}], "insurance": "PARTICULAR", "plan": "", "unit": "", "twins": false, "remote": false, "follow_up": false}, "patient": {"name": "Beatriz Souza Lima", "cpf": "11144477735", "birth_date": "1995-01-02", "guardian": "", "cpf_is_guardians": false}, "at": "2027-03-02T10:01:36-03:00", "later": [], "replaces": [{"id": 4, "visit_id": "c553f908c31e429b8ef46cebfd1818af", "procedure": "Consulta de dermatologia", "doctor": "Dra. \u00cdris Fontoura", "start": "2027-03-10T14:00:00-03:00", "end": "2027-03-10T14:30:00-03:00", "insurance": "PARTICULAR", "patient": {"name": "Beatriz Souza Lima", "cpf": "11144477735", "birth_date": "1995-01-02", "guardian": "", "cpf_is_guardians": false}, "contact_key": "+5519900000003", "phone": "+5519900000003", "status": "booked", "plan": "", "unit": "Campolim", "room": "", "price": "300.00", "twins": false, "conversation_id": "cd7da5230cc823e40e19", "external_id": null, "source": "agent", "note": "", "overridden": [], "overridden_by": "", "created_at": "2027-03-02T13:01:04Z", "moved_at": null, "procedure_id": "Consulta de dermatologia", "remote": false, "follow_up": false, "price_from": false, "by_arrival": false, "series_id": "", "external_key": "", "approval": ""}], "cancels": true, "heard": true}}, "waiting": [], "question": "cancel", "model_asked": false, "greeted": true, "pregnant": false, "guardian": "", "last_reply": "Quer mesmo cancelar?\n\n\ud83d\udc64 Beatriz Souza Lima\n\ud83e\ude7a Consulta de dermatologia, com a Dra. \u00cdris Fontoura\n\ud83d\udcc5 quarta-feira, 10/03, \u00e0s 14:00\n\nResponda *sim* para eu cancelar. At\u00e9 l\u00e1, continua marcado. Se preferir s\u00f3 mudar o dia, me diga quando pode.", "last_day": "2027-03-02", "words": ["quero dermatologista particular dia 10/03 \u00e0s 14h", "sim", "Beatriz Souza Lima, [CPF_1], 02/01/1995", "sim", "preciso cancelar minha consulta"], "cpfs": {"1": "11144477735"}, "attachments": 0, "exams_before_order": [], "searched": [], "topics": [], "guess": null, "guessed_faq": "", "errand": null, "which": null, "last_exams": ["Consulta de dermatologia"], "misses": 0, "idle": 0, "transferred": null, "guidance": null, "signs": [], "rounds": [], "reached": "booked", "call": {"birth_dates": [], "wrong_dates": 0, "booked": [], "request": "", "request_answers": "", "number": "", "unconfirmed_number": "", "has_no_number": false, "dictated": "", "last_said": "", "unsaid": [], "news": "", "silences": 0, "is_on_hold": false}, "uses": []}', '[[{"role": "user", "content": "quero dermatologista particular dia 10/03 \u00e0s 14h"}, {"role": "assistant", "content": "Ol\u00e1! Sou Bia, assistente virtual da Cl\u00ednica Manac\u00e1. Se preferir falar com uma pessoa, \u00e9 s\u00f3 pedir.\n\nVi a agenda para Consulta de dermatologia. Tenho quarta-feira, 10/03, \u00e0s 14:00, com a Dra. \u00cdris Fontoura, na unidade Campolim. Pode ser?"}], [{"role": "user", "content": "sim"}, {"role": "assistant", "content": "\u00d3timo: quarta-feira, 10/03, \u00e0s 14:00, com a Dra. \u00cdris Fontoura. Para marcar, me passe por favor o nome completo, o CPF e a data de nascimento."}], [{"role": "user", "content": "Beatriz Souza Lima, [CPF_1], 02/01/1995"}, {"role": "assistant", "content": "Confere para mim, por favor?\n\n\ud83d\udc64 Beatriz Souza Lima\nCPF informado, nascimento em 02/01/1995\n\ud83e\ude7a Consulta de dermatologia, com a Dra. \u00cdris Fontoura\n\ud83d\udcc5 quarta-feira, 10/03, \u00e0s 14:00\n\ud83d\udcb3 Particular, R$ 300,00\n\ud83d\udccd Unidade Campolim: Avenida dos Resed\u00e1s, 1480, Campolim, Sorocaba\n\nPosso confirmar?"}], [{"role": "user", "content": "sim"}, {"role": "assistant", "content": "Agendamento confirmado, Beatriz! \u2705\n\n\ud83e\ude7a Consulta de dermatologia, com a Dra. \u00cdris Fontoura\n\ud83d\udcc5 quarta-feira, 10/03, \u00e0s 14:00\n\ud83d\udcb3 Particular, R$ 300,00\n\ud83d\udccd Unidade Campolim: Avenida dos Resed\u00e1s, 1480, Campolim, Sorocaba"}], [{"role": "user", "content": "preciso cancelar minha consulta"}, {"role": "assistant", "content": "Quer mesmo cancelar?\n\n\ud83d\udc64 Beatriz Souza Lima\n\ud83e\ude7a Consulta de dermatologia, com a Dra. \u00cdris Fontoura\n\ud83d\udcc5 quarta-feira, 10/03, \u00e0s 14:00\n\nResponda *sim* para eu cancelar. At\u00e9 l\u00e1, continua marcado. Se preferir s\u00f3 mudar o dia, me diga quando pode."}]]', '', '', NULL, NULL, NULL);
INSERT INTO public.conversations VALUES ('cd5555d4f2a9b64b1246', '', 'e8662483d5cb4251a77204e1dc7ff5d9', '+5519900000009', '+5519900000009', '', 'agent', 'general', NULL, 2, 0, 14, '2027-03-02 13:01:36+00', NULL, NULL, NULL, '2027-03-02 13:01:51+00', '2027-03-02 13:01:36+00', '[]', NULL, '{"draft": {"wanted": false, "exams": ["Consulta de pediatria"], "unclear_exams": [], "later_exams": [], "insurance": "", "plan": "", "uninsured": false, "doctor": "", "unclear_doctors": [], "gender": null, "unit": "", "remote": false, "follow_up": false, "series": null, "moving": [], "waits": false, "for_the_staff": "", "when": {"days": [], "weekdays": [], "not_days": [], "times": [], "hours": [], "soonest": false, "no_preference": false, "move": null, "problem": null, "edge": null, "odd_days": null}, "or_when": [], "wish_is_plain": false, "unmet": [], "pregnancy": {"last_period": null, "last_period_exact": false, "twins": false}, "for_whom": null, "relative": "", "age": null, "patient": {"name": "", "cpf": "", "birth_date": null, "guardian": "", "cpf_is_guardians": false, "returning": false}, "first_name": "", "no_cpf": false, "companion": {"name": "", "cpf": "", "birth_date": null, "guardian": "", "cpf_is_guardians": false, "returning": false}, "companions_exams": [], "companions_insurance": "", "companions_choice": null, "besides": "", "inherited": false, "offers": [], "shown": [], "seen": [], "skipped": [], "choice": null, "read_back": null}, "waiting": [], "question": "start", "model_asked": false, "greeted": true, "pregnant": false, "guardian": "", "last_reply": "No particular, Consulta de pediatria fica R$ 280,00.\n\nQuer que eu veja um hor\u00e1rio?", "last_day": "2027-03-02", "words": ["quanto custa a consulta de pediatria?"], "cpfs": {}, "attachments": 0, "exams_before_order": [], "searched": [], "topics": ["PRICE"], "guess": null, "guessed_faq": "", "errand": null, "which": null, "last_exams": [], "misses": 0, "idle": 0, "transferred": null, "guidance": null, "signs": [], "rounds": [], "reached": "greeted", "call": {"birth_dates": [], "wrong_dates": 0, "booked": [], "request": "", "request_answers": "", "number": "", "unconfirmed_number": "", "has_no_number": false, "dictated": "", "last_said": "No particular, Consulta de pediatria fica R$ 280,00.\n\nQuer que eu veja um hor\u00e1rio?", "unsaid": [], "news": "", "silences": 0, "is_on_hold": false}, "uses": []}', '[[{"role": "user", "content": "quanto custa a consulta de pediatria?"}, {"role": "assistant", "content": "No particular, Consulta de pediatria fica R$ 280,00.\n\nQuer que eu veja um hor\u00e1rio?"}]]', '', '', 'ended', '+5519900000009', NULL);
INSERT INTO public.inbox VALUES (1, '3d3eff48c3e8e4093c2b', '71bf20bc-4b80-49ff-9ef9-9b060dd92ba7', 'patient', 'text', 'quero 3 sessões de psicoterapia por vídeo, particular, toda quinta às 15h', NULL, '2027-03-02 13:00:05+00', '2027-03-02 13:00:05+00', '2027-03-02 13:00:08+00', false, NULL, NULL, false, NULL);
INSERT INTO public.inbox VALUES (2, '3d3eff48c3e8e4093c2b', '435d0f1e-5a59-4cc4-b9fe-efe53f428d17', 'patient', 'text', '1', NULL, '2027-03-02 13:00:13+00', '2027-03-02 13:00:13+00', '2027-03-02 13:00:16+00', false, NULL, NULL, false, NULL);
INSERT INTO public.inbox VALUES (3, '3d3eff48c3e8e4093c2b', '32170bd8-d4b4-4e91-8426-063bad63140e', 'patient', 'text', 'Ana Ribeiro Melo, 529.982.247-25, 20/05/1990', NULL, '2027-03-02 13:00:21+00', '2027-03-02 13:00:21+00', '2027-03-02 13:00:24+00', false, NULL, NULL, false, NULL);
INSERT INTO public.inbox VALUES (4, '3d3eff48c3e8e4093c2b', '596c2fe9-ae86-4f3b-8818-cd75de2fe330', 'patient', 'text', 'sim', NULL, '2027-03-02 13:00:29+00', '2027-03-02 13:00:29+00', '2027-03-02 13:00:32+00', false, NULL, NULL, false, NULL);
INSERT INTO public.inbox VALUES (5, 'cd7da5230cc823e40e19', 'dcd6d71c-128b-4c22-90c7-a031af3c2ba3', 'patient', 'text', 'quero dermatologista particular dia 10/03 às 14h', NULL, '2027-03-02 13:00:37+00', '2027-03-02 13:00:37+00', '2027-03-02 13:00:40+00', false, NULL, NULL, false, NULL);
INSERT INTO public.inbox VALUES (6, 'cd7da5230cc823e40e19', '8c114c74-58f1-4af2-966a-3f089c5794ae', 'patient', 'text', 'sim', NULL, '2027-03-02 13:00:45+00', '2027-03-02 13:00:45+00', '2027-03-02 13:00:48+00', false, NULL, NULL, false, NULL);
INSERT INTO public.inbox VALUES (7, 'cd7da5230cc823e40e19', '737b3eef-d9cb-422c-bc51-36527ee1610e', 'patient', 'text', 'Beatriz Souza Lima, 111.444.777-35, 02/01/1995', NULL, '2027-03-02 13:00:53+00', '2027-03-02 13:00:53+00', '2027-03-02 13:00:56+00', false, NULL, NULL, false, NULL);
INSERT INTO public.inbox VALUES (8, 'cd7da5230cc823e40e19', '1308a5b3-a0c1-4bc0-a0fb-f75e1eb68c0a', 'patient', 'text', 'sim', NULL, '2027-03-02 13:01:01+00', '2027-03-02 13:01:01+00', '2027-03-02 13:01:04+00', false, NULL, NULL, false, NULL);
INSERT INTO public.inbox VALUES (9, '9b7fa4476b51872fc7d7', 'c105cebc-2d38-4562-b0e6-fcb45f7d53c5', 'patient', 'text', 'quero dermatologista particular dia 10/03 às 14h', NULL, '2027-03-02 13:01:09+00', '2027-03-02 13:01:09+00', '2027-03-02 13:01:12+00', false, NULL, NULL, false, NULL);
INSERT INTO public.inbox VALUES (10, '9b7fa4476b51872fc7d7', '18c578a1-1e3e-4640-8621-83f89c58f297', 'patient', 'text', 'me põe na lista de espera', NULL, '2027-03-02 13:01:17+00', '2027-03-02 13:01:17+00', '2027-03-02 13:01:20+00', false, NULL, NULL, false, NULL);
INSERT INTO public.inbox VALUES (11, '9b7fa4476b51872fc7d7', '9715b7ef-796c-4a5f-917e-9077415c7ccb', 'patient', 'text', 'Carla Dias Prado, 390.533.447-05, 07/08/1985', NULL, '2027-03-02 13:01:25+00', '2027-03-02 13:01:25+00', '2027-03-02 13:01:28+00', false, NULL, NULL, false, NULL);
INSERT INTO public.inbox VALUES (12, 'cd7da5230cc823e40e19', 'f42626ac-5d5c-4864-9880-fa3ff0936bbc', 'patient', 'text', 'preciso cancelar minha consulta', NULL, '2027-03-02 13:01:33+00', '2027-03-02 13:01:33+00', '2027-03-02 13:01:36+00', false, NULL, NULL, false, NULL);
INSERT INTO public.inbox VALUES (13, 'cd5555d4f2a9b64b1246', 'utterance:35df641008cf41ce9928b038a17cd745', 'patient', 'text', 'quanto custa a consulta de pediatria?', NULL, '2027-03-02 13:01:36+00', '2027-03-02 13:01:36+00', '2027-03-02 13:01:36+00', false, NULL, NULL, false, NULL);
INSERT INTO public.outbox VALUES (1, '3d3eff48c3e8e4093c2b', 'general', 'message', 'sent', '52001442-e88b-4477-876e-43ac95a12981', '52001442-e88b-4477-876e-43ac95a12981', NULL, 1, '2027-03-02 13:00:08+00', NULL, '2027-03-02 13:00:08+00', '{"text": "Ol\u00e1! Sou Bia, assistente virtual da Cl\u00ednica Manac\u00e1. Se preferir falar com uma pessoa, \u00e9 s\u00f3 pedir.\n\nProcurei assim: quinta-feira, \u00e0s 15h. Para come\u00e7ar as 3 sess\u00f5es de psicoterapia (por v\u00eddeo), tenho estes hor\u00e1rios, com Estela Brito:\n1. quinta-feira, 04/03, \u00e0s 15:00\n2. quinta-feira, 11/03, \u00e0s 15:00\n3. quinta-feira, 18/03, \u00e0s 15:00\n4. quinta-feira, 25/03, \u00e0s 15:00\n5. quinta-feira, 01/04, \u00e0s 15:00\nQual fica melhor?", "essential": false, "urgent": false, "confirms": [], "shown": [{"slots": [{"procedure": "Sess\u00e3o de psicoterapia", "doctor": "Estela Brito", "start": "2027-03-04T15:00:00-03:00", "end": "2027-03-04T15:50:00-03:00", "busy_until": "2027-03-04T16:00:00-03:00", "room": "", "price": "180.00", "price_from": false, "by_arrival": false, "seat": {"number": 1, "capacity": 1, "left": 1}}], "insurance": "PARTICULAR", "plan": "", "unit": "", "twins": false, "remote": true, "follow_up": false}, {"slots": [{"procedure": "Sess\u00e3o de psicoterapia", "doctor": "Estela Brito", "start": "2027-03-11T15:00:00-03:00", "end": "2027-03-11T15:50:00-03:00", "busy_until": "2027-03-11T16:00:00-03:00", "room": "", "price": "180.00", "price_from": false, "by_arrival": false, "seat": {"number": 1, "capacity": 1, "left": 1}}], "insurance": "PARTICULAR", "plan": "", "unit": "", "twins": false, "remote": true, "follow_up": false}, {"slots": [{"procedure": "Sess\u00e3o de psicoterapia", "doctor": "Estela Brito", "start": "2027-03-18T15:00:00-03:00", "end": "2027-03-18T15:50:00-03:00", "busy_until": "2027-03-18T16:00:00-03:00", "room": "", "price": "180.00", "price_from": false, "by_arrival": false, "seat": {"number": 1, "capacity": 1, "left": 1}}], "insurance": "PARTICULAR", "plan": "", "unit": "", "twins": false, "remote": true, "follow_up": false}, {"slots": [{"procedure": "Sess\u00e3o de psicoterapia", "doctor": "Estela Brito", "start": "2027-03-25T15:00:00-03:00", "end": "2027-03-25T15:50:00-03:00", "busy_until": "2027-03-25T16:00:00-03:00", "room": "", "price": "180.00", "price_from": false, "by_arrival": false, "seat": {"number": 1, "capacity": 1, "left": 1}}], "insurance": "PARTICULAR", "plan": "", "unit": "", "twins": false, "remote": true, "follow_up": false}, {"slots": [{"procedure": "Sess\u00e3o de psicoterapia", "doctor": "Estela Brito", "start": "2027-04-01T15:00:00-03:00", "end": "2027-04-01T15:50:00-03:00", "busy_until": "2027-04-01T16:00:00-03:00", "room": "", "price": "180.00", "price_from": false, "by_arrival": false, "seat": {"number": 1, "capacity": 1, "left": 1}}], "insurance": "PARTICULAR", "plan": "", "unit": "", "twins": false, "remote": true, "follow_up": false}], "is_list": true}', NULL);
INSERT INTO public.outbox VALUES (2, '3d3eff48c3e8e4093c2b', 'general', 'message', 'sent', 'f09d3c45-2811-4dac-9ef9-ac0599f30eb9', 'f09d3c45-2811-4dac-9ef9-ac0599f30eb9', NULL, 1, '2027-03-02 13:00:16+00', NULL, '2027-03-02 13:00:16+00', '{"text": "\u00d3timo: quinta-feira, 04/03, \u00e0s 15:00, com Estela Brito. Para marcar, me passe por favor o nome completo, o CPF e a data de nascimento.", "essential": false, "urgent": false, "confirms": [], "shown": [], "is_list": false}', NULL);
INSERT INTO public.outbox VALUES (3, '3d3eff48c3e8e4093c2b', 'general', 'message', 'sent', 'c32ff42d-ac2f-4262-a345-57cc17a3a488', 'c32ff42d-ac2f-4262-a345-57cc17a3a488', NULL, 1, '2027-03-02 13:00:24+00', NULL, '2027-03-02 13:00:24+00', '{"text": "Confere para mim, por favor?\n\n\ud83d\udc64 Ana Ribeiro Melo\nCPF \u2022\u2022\u2022.982.247-\u2022\u2022, nascimento em 20/05/1990\n\ud83e\ude7a Sess\u00e3o de psicoterapia (por v\u00eddeo), com Estela Brito\n\ud83d\udcc5 3 sess\u00f5es:\n\u2022 quinta-feira, 04/03, \u00e0s 15:00\n\u2022 quinta-feira, 11/03, \u00e0s 15:00\n\u2022 quinta-feira, 18/03, \u00e0s 15:00\n\ud83d\udcb3 Particular, R$ 180,00 cada; no total, R$ 540,00\n\ud83d\udcbb Por v\u00eddeo. O link da chamada de v\u00eddeo chega por este WhatsApp, 15 minutos antes da consulta.\n\nPosso confirmar?", "essential": false, "urgent": false, "confirms": [], "shown": [{"slots": [{"procedure": "Sess\u00e3o de psicoterapia", "doctor": "Estela Brito", "start": "2027-03-04T15:00:00-03:00", "end": "2027-03-04T15:50:00-03:00", "busy_until": "2027-03-04T16:00:00-03:00", "room": "", "price": "180.00", "price_from": false, "by_arrival": false, "seat": {"number": 1, "capacity": 1, "left": 1}}], "insurance": "PARTICULAR", "plan": "", "unit": "", "twins": false, "remote": true, "follow_up": false}], "is_list": false}', NULL);
INSERT INTO public.outbox VALUES (4, '3d3eff48c3e8e4093c2b', 'general', 'message', 'sent', '3382d5f6-a360-4905-80ac-dc73c84f11d0', '3382d5f6-a360-4905-80ac-dc73c84f11d0', NULL, 1, '2027-03-02 13:00:32+00', NULL, '2027-03-02 13:00:32+00', '{"text": "Agendamento confirmado, Ana! \u2705\n\n\ud83e\ude7a Sess\u00e3o de psicoterapia (por v\u00eddeo), com Estela Brito\n\ud83d\udcc5 3 sess\u00f5es:\n\u2022 quinta-feira, 04/03, \u00e0s 15:00\n\u2022 quinta-feira, 11/03, \u00e0s 15:00\n\u2022 quinta-feira, 18/03, \u00e0s 15:00\n\ud83d\udcb3 Particular, R$ 180,00 cada; no total, R$ 540,00\n\ud83d\udcbb Por v\u00eddeo. O link da chamada de v\u00eddeo chega por este WhatsApp, 15 minutos antes da consulta.", "essential": true, "urgent": false, "confirms": [1, 2, 3], "shown": [], "is_list": false}', NULL);
INSERT INTO public.outbox VALUES (5, 'cd7da5230cc823e40e19', 'general', 'message', 'sent', 'b886a531-d3be-419e-a77e-b5a7c4be8b3c', 'b886a531-d3be-419e-a77e-b5a7c4be8b3c', NULL, 1, '2027-03-02 13:00:40+00', NULL, '2027-03-02 13:00:40+00', '{"text": "Ol\u00e1! Sou Bia, assistente virtual da Cl\u00ednica Manac\u00e1. Se preferir falar com uma pessoa, \u00e9 s\u00f3 pedir.\n\nVi a agenda para Consulta de dermatologia. Tenho quarta-feira, 10/03, \u00e0s 14:00, com a Dra. \u00cdris Fontoura, na unidade Campolim. Pode ser?", "essential": false, "urgent": false, "confirms": [], "shown": [{"slots": [{"procedure": "Consulta de dermatologia", "doctor": "Dra. \u00cdris Fontoura", "start": "2027-03-10T14:00:00-03:00", "end": "2027-03-10T14:30:00-03:00", "busy_until": "2027-03-10T14:30:00-03:00", "room": "", "price": "300.00", "price_from": false, "by_arrival": false, "seat": {"number": 1, "capacity": 1, "left": 1}}], "insurance": "PARTICULAR", "plan": "", "unit": "Campolim", "twins": false, "remote": false, "follow_up": false}], "is_list": true}', NULL);
INSERT INTO public.outbox VALUES (6, 'cd7da5230cc823e40e19', 'general', 'message', 'sent', '03f94e02-2f12-4670-b75a-0cfcb239595c', '03f94e02-2f12-4670-b75a-0cfcb239595c', NULL, 1, '2027-03-02 13:00:48+00', NULL, '2027-03-02 13:00:48+00', '{"text": "\u00d3timo: quarta-feira, 10/03, \u00e0s 14:00, com a Dra. \u00cdris Fontoura. Para marcar, me passe por favor o nome completo, o CPF e a data de nascimento.", "essential": false, "urgent": false, "confirms": [], "shown": [], "is_list": false}', NULL);
INSERT INTO public.outbox VALUES (10, '9b7fa4476b51872fc7d7', 'general', 'message', 'sent', 'cef7aab8-ba5d-48f7-b4cd-7413b7e73d9e', 'cef7aab8-ba5d-48f7-b4cd-7413b7e73d9e', NULL, 1, '2027-03-02 13:01:20+00', NULL, '2027-03-02 13:01:20+00', '{"text": "Na lista de espera, eu aviso se vagar um hor\u00e1rio. Para entrar, me passe por favor o nome completo, o CPF e a data de nascimento.", "essential": false, "urgent": false, "confirms": [], "shown": [], "is_list": false}', NULL);
INSERT INTO public.outbox VALUES (11, '9b7fa4476b51872fc7d7', 'general', 'message', 'sent', 'a7a10350-5e9a-4617-94e1-72b3385c6440', 'a7a10350-5e9a-4617-94e1-72b3385c6440', NULL, 1, '2027-03-02 13:01:28+00', NULL, '2027-03-02 13:01:28+00', '{"text": "Coloquei Carla na lista de espera para Consulta de dermatologia: quarta-feira (10/03), \u00e0s 14h. Se vagar, eu aviso por aqui, e s\u00f3 marco com o seu sim.", "essential": false, "urgent": false, "confirms": [], "shown": [], "is_list": false}', NULL);
INSERT INTO public.outbox VALUES (14, 'cd5555d4f2a9b64b1246', 'general', 'message', 'sent', NULL, NULL, NULL, 0, '2027-03-02 13:01:36+00', NULL, '2027-03-02 13:01:36+00', '{"text": "No particular, Consulta de pediatria fica duzentos e oitenta reais. Quer que eu veja um hor\u00e1rio?", "then": "listen", "transfer_to": null, "essential": false, "awaits_consent": false, "request": "utterance:35df641008cf41ce9928b038a17cd745"}', NULL);
INSERT INTO public.outbox VALUES (7, 'cd7da5230cc823e40e19', 'general', 'message', 'sent', 'c31efbb0-274d-452c-ae23-c33ef250d2a4', 'c31efbb0-274d-452c-ae23-c33ef250d2a4', NULL, 1, '2027-03-02 13:00:56+00', NULL, '2027-03-02 13:00:56+00', '{"text": "Confere para mim, por favor?\n\n\ud83d\udc64 Beatriz Souza Lima\nCPF \u2022\u2022\u2022.444.777-\u2022\u2022, nascimento em 02/01/1995\n\ud83e\ude7a Consulta de dermatologia, com a Dra. \u00cdris Fontoura\n\ud83d\udcc5 quarta-feira, 10/03, \u00e0s 14:00\n\ud83d\udcb3 Particular, R$ 300,00\n\ud83d\udccd Unidade Campolim: Avenida dos Resed\u00e1s, 1480, Campolim, Sorocaba\n\nPosso confirmar?", "essential": false, "urgent": false, "confirms": [], "shown": [{"slots": [{"procedure": "Consulta de dermatologia", "doctor": "Dra. \u00cdris Fontoura", "start": "2027-03-10T14:00:00-03:00", "end": "2027-03-10T14:30:00-03:00", "busy_until": "2027-03-10T14:30:00-03:00", "room": "", "price": "300.00", "price_from": false, "by_arrival": false, "seat": {"number": 1, "capacity": 1, "left": 1}}], "insurance": "PARTICULAR", "plan": "", "unit": "Campolim", "twins": false, "remote": false, "follow_up": false}], "is_list": false}', NULL);
INSERT INTO public.outbox VALUES (8, 'cd7da5230cc823e40e19', 'general', 'message', 'sent', '5d149907-fc93-426d-be7f-c23197c91d00', '5d149907-fc93-426d-be7f-c23197c91d00', NULL, 1, '2027-03-02 13:01:04+00', NULL, '2027-03-02 13:01:04+00', '{"text": "Agendamento confirmado, Beatriz! \u2705\n\n\ud83e\ude7a Consulta de dermatologia, com a Dra. \u00cdris Fontoura\n\ud83d\udcc5 quarta-feira, 10/03, \u00e0s 14:00\n\ud83d\udcb3 Particular, R$ 300,00\n\ud83d\udccd Unidade Campolim: Avenida dos Resed\u00e1s, 1480, Campolim, Sorocaba", "essential": true, "urgent": false, "confirms": [4], "shown": [], "is_list": false}', NULL);
INSERT INTO public.outbox VALUES (9, '9b7fa4476b51872fc7d7', 'general', 'message', 'sent', '8b0b759d-a4f6-4802-b6f4-482af3d55262', '8b0b759d-a4f6-4802-b6f4-482af3d55262', NULL, 1, '2027-03-02 13:01:12+00', NULL, '2027-03-02 13:01:12+00', '{"text": "Ol\u00e1! Sou Bia, assistente virtual da Cl\u00ednica Manac\u00e1. Se preferir falar com uma pessoa, \u00e9 s\u00f3 pedir.\n\nN\u00e3o tenho hor\u00e1rio na quarta-feira, 10/03, \u00e0s 14:00. Os mais pr\u00f3ximos que tenho, com a Dra. \u00cdris Fontoura, na unidade Campolim:\n1. quarta-feira, 10/03, \u00e0s 13:00\n2. quarta-feira, 10/03, \u00e0s 13:30\n3. quarta-feira, 10/03, \u00e0s 14:30\nAlgum desses serve? Se preferir, coloco voc\u00ea na lista de espera e aviso se vagar como voc\u00ea pediu.", "essential": false, "urgent": false, "confirms": [], "shown": [{"slots": [{"procedure": "Consulta de dermatologia", "doctor": "Dra. \u00cdris Fontoura", "start": "2027-03-10T13:00:00-03:00", "end": "2027-03-10T13:30:00-03:00", "busy_until": "2027-03-10T13:30:00-03:00", "room": "", "price": "300.00", "price_from": false, "by_arrival": false, "seat": {"number": 1, "capacity": 1, "left": 1}}], "insurance": "PARTICULAR", "plan": "", "unit": "Campolim", "twins": false, "remote": false, "follow_up": false}, {"slots": [{"procedure": "Consulta de dermatologia", "doctor": "Dra. \u00cdris Fontoura", "start": "2027-03-10T13:30:00-03:00", "end": "2027-03-10T14:00:00-03:00", "busy_until": "2027-03-10T14:00:00-03:00", "room": "", "price": "300.00", "price_from": false, "by_arrival": false, "seat": {"number": 1, "capacity": 1, "left": 1}}], "insurance": "PARTICULAR", "plan": "", "unit": "Campolim", "twins": false, "remote": false, "follow_up": false}, {"slots": [{"procedure": "Consulta de dermatologia", "doctor": "Dra. \u00cdris Fontoura", "start": "2027-03-10T14:30:00-03:00", "end": "2027-03-10T15:00:00-03:00", "busy_until": "2027-03-10T15:00:00-03:00", "room": "", "price": "300.00", "price_from": false, "by_arrival": false, "seat": {"number": 1, "capacity": 1, "left": 1}}], "insurance": "PARTICULAR", "plan": "", "unit": "Campolim", "twins": false, "remote": false, "follow_up": false}], "is_list": true}', NULL);
INSERT INTO public.outbox VALUES (12, 'cd7da5230cc823e40e19', 'general', 'message', 'sent', '477c2689-0aa3-4b65-93c6-da373ddbd4c4', '477c2689-0aa3-4b65-93c6-da373ddbd4c4', NULL, 1, '2027-03-02 13:01:36+00', NULL, '2027-03-02 13:01:36+00', '{"text": "Quer mesmo cancelar?\n\n\ud83d\udc64 Beatriz Souza Lima\n\ud83e\ude7a Consulta de dermatologia, com a Dra. \u00cdris Fontoura\n\ud83d\udcc5 quarta-feira, 10/03, \u00e0s 14:00\n\nResponda *sim* para eu cancelar. At\u00e9 l\u00e1, continua marcado. Se preferir s\u00f3 mudar o dia, me diga quando pode.", "essential": false, "urgent": false, "confirms": [], "shown": [], "is_list": false}', NULL);
INSERT INTO public.outbox VALUES (13, 'cd5555d4f2a9b64b1246', 'general', 'message', 'sent', NULL, NULL, NULL, 0, '2027-03-02 13:01:36+00', NULL, '2027-03-02 13:01:36+00', '{"text": "Ol\u00e1! Aqui \u00e9 o atendimento autom\u00e1tico da Cl\u00ednica Manac\u00e1. Se preferir uma pessoa, \u00e9 s\u00f3 pedir. Como posso ajudar?", "then": "listen", "transfer_to": null, "essential": false, "awaits_consent": false, "request": "start"}', NULL);
INSERT INTO public.turns VALUES (1, '3d3eff48c3e8e4093c2b', 'general', 'guided', 'offered', '2027-03-02 13:00:08+00', 1, false, 3, '[{"step": "tool", "name": "consultar_horarios", "arguments": {"nome_medico": "", "nome_procedimento": "Sess\u00e3o de psicoterapia", "nome_convenio": "PARTICULAR", "data_interesse": ""}, "result": "HORARIOS: Sess\u00e3o de psicoterapia (Particular, R$ 180,00)\n- quinta-feira, 04/03 (2027-03-04), Estela Brito: 15:00\n- quinta-feira, 11/03 (2027-03-11), Estela Brito: 15:00\n- quinta-feira, 18/03 (2027-03-18), Estela Brito: 15:00\n- quinta-feira, 25/03 (2027-03-25), Estela Brito: 15:00\n- quinta-feira, 01/04 (2027-04-01), Estela Brito: 15:00\nO sistema enviou as op\u00e7\u00f5es \u00e0 paciente. \u00c9 uma amostra: h\u00e1 outros."}]', NULL, NULL, false);
INSERT INTO public.turns VALUES (2, '3d3eff48c3e8e4093c2b', 'general', 'code', 'chose', '2027-03-02 13:00:16+00', 2, false, 3, '[]', NULL, NULL, false);
INSERT INTO public.turns VALUES (3, '3d3eff48c3e8e4093c2b', 'general', 'code', 'read_back', '2027-03-02 13:00:24+00', 3, false, 3, '[{"step": "tool", "name": "agendar_consulta", "arguments": {"nome_completo": "Ana", "nome_medico": "Estela Brito", "data_exame": "2027-03-04", "hora_exame": "15:00", "nome_procedimento": "Sess\u00e3o de psicoterapia", "nome_convenio": "PARTICULAR"}, "result": "CONFIRMACAO_PENDENTE: o sistema leu os dados de volta e espera o sim da paciente. Nada foi marcado nem alterado ainda."}]', NULL, NULL, false);
INSERT INTO public.turns VALUES (4, '3d3eff48c3e8e4093c2b', 'general', 'code', 'booked', '2027-03-02 13:00:32+00', 4, true, 3, '[{"step": "tool", "name": "agendar_consulta", "arguments": {"nome_completo": "Ana", "nome_medico": "Estela Brito", "data_exame": "2027-03-04", "hora_exame": "15:00", "nome_procedimento": "Sess\u00e3o de psicoterapia", "nome_convenio": "PARTICULAR"}, "result": "AGENDADO: o sistema enviou a confirma\u00e7\u00e3o."}]', NULL, NULL, false);
INSERT INTO public.turns VALUES (5, 'cd7da5230cc823e40e19', 'general', 'guided', 'offered', '2027-03-02 13:00:40+00', 5, false, 3, '[{"step": "tool", "name": "consultar_horarios", "arguments": {"nome_medico": "", "nome_procedimento": "Consulta de dermatologia", "nome_convenio": "PARTICULAR", "data_interesse": "2027-03-10"}, "result": "HORARIOS: Consulta de dermatologia (Particular, R$ 300,00)\n- quarta-feira, 10/03 (2027-03-10), Dra. \u00cdris Fontoura, unidade Campolim: 14:00\nO sistema enviou as op\u00e7\u00f5es \u00e0 paciente."}]', NULL, NULL, false);
INSERT INTO public.turns VALUES (6, 'cd7da5230cc823e40e19', 'general', 'code', 'chose', '2027-03-02 13:00:48+00', 6, false, 3, '[]', NULL, NULL, false);
INSERT INTO public.turns VALUES (7, 'cd7da5230cc823e40e19', 'general', 'code', 'read_back', '2027-03-02 13:00:56+00', 7, false, 3, '[{"step": "tool", "name": "agendar_consulta", "arguments": {"nome_completo": "Beatriz", "nome_medico": "Dra. \u00cdris Fontoura", "data_exame": "2027-03-10", "hora_exame": "14:00", "nome_procedimento": "Consulta de dermatologia", "nome_convenio": "PARTICULAR"}, "result": "CONFIRMACAO_PENDENTE: o sistema leu os dados de volta e espera o sim da paciente. Nada foi marcado nem alterado ainda."}]', NULL, NULL, false);
INSERT INTO public.turns VALUES (8, 'cd7da5230cc823e40e19', 'general', 'code', 'booked', '2027-03-02 13:01:04+00', 8, true, 3, '[{"step": "tool", "name": "agendar_consulta", "arguments": {"nome_completo": "Beatriz", "nome_medico": "Dra. \u00cdris Fontoura", "data_exame": "2027-03-10", "hora_exame": "14:00", "nome_procedimento": "Consulta de dermatologia", "nome_convenio": "PARTICULAR"}, "result": "AGENDADO: o sistema enviou a confirma\u00e7\u00e3o."}]', NULL, NULL, false);
INSERT INTO public.turns VALUES (9, '9b7fa4476b51872fc7d7', 'general', 'guided', 'offered', '2027-03-02 13:01:12+00', 9, false, 3, '[{"step": "unmet", "what": "time", "procedure": "Consulta de dermatologia", "insurance": "PARTICULAR"}, {"step": "tool", "name": "consultar_horarios", "arguments": {"nome_medico": "", "nome_procedimento": "Consulta de dermatologia", "nome_convenio": "PARTICULAR", "data_interesse": "2027-03-10"}, "result": "SEM_HORARIOS: N\u00e3o tenho hor\u00e1rio na quarta-feira, 10/03, \u00e0s 14:00. Os mais pr\u00f3ximos:\n- quarta-feira, 10/03 (2027-03-10), Dra. \u00cdris Fontoura, unidade Campolim: 13:00, 13:30, 14:30"}]', NULL, NULL, false);
INSERT INTO public.turns VALUES (10, '9b7fa4476b51872fc7d7', 'general', 'guided', 'offered', '2027-03-02 13:01:20+00', 10, false, 3, '[{"step": "tool", "name": "transferir_atendimento", "arguments": {"motivo": "Lista de espera"}, "result": "DADOS_INVALIDOS: o sistema perguntou \u00e0 paciente: \"Na lista de espera, eu aviso se vagar um hor\u00e1rio. Para entrar, me passe por favor o nome completo, o CPF e a data de nascimento.\""}]', NULL, NULL, false);
INSERT INTO public.turns VALUES (11, '9b7fa4476b51872fc7d7', 'general', 'code', 'offered', '2027-03-02 13:01:28+00', 11, false, 3, '[{"step": "tool", "name": "transferir_atendimento", "arguments": {"motivo": "Lista de espera"}, "result": "LISTA_DE_ESPERA: o sistema a p\u00f4s na lista, e a avisou."}]', NULL, NULL, false);
INSERT INTO public.turns VALUES (12, 'cd7da5230cc823e40e19', 'general', 'guided', 'booked', '2027-03-02 13:01:36+00', 12, false, 3, '[{"step": "tool", "name": "transferir_atendimento", "arguments": {"motivo": "Cancelamento"}, "result": "CONFIRMACAO_PENDENTE: o sistema leu os dados de volta e espera o sim da paciente. Nada foi marcado nem alterado ainda."}]', NULL, NULL, false);
INSERT INTO public.turns VALUES (13, 'cd5555d4f2a9b64b1246', 'general', 'guided', 'asked', '2027-03-02 13:01:36+00', 14, false, 0, '[]', NULL, NULL, false);
INSERT INTO public.waitlist VALUES (1, 'general', '+5519900000002', '+5519900000002', '', 'Carla Dias Prado', '39053344705', '', false, '1985-08-07', '{"request": {"procedures": ["Consulta de dermatologia"], "insurance": "PARTICULAR", "plan": "", "doctor": "", "birth_date": "1985-08-07", "twins": false, "remote": false, "follow_up": false, "ignoring": [], "by_staff": false}, "wishes": [{"days": [["2027-03-10", "2027-03-10"]], "weekdays": [], "not_days": [], "times": ["14:00:00"], "hours": [], "soonest": false, "no_preference": false, "move": null, "problem": null, "edge": null, "odd_days": null}], "unit": "", "gender": null, "last_period": null, "keeps": []}', '2027-03-02 13:01:28+00', '2027-04-01 13:01:28+00', NULL, '2027-03-02 13:06:28+00', NULL, NULL);
SELECT pg_catalog.setval('public.appointments_id_seq', 4, true);
SELECT pg_catalog.setval('public.audit_id_seq', 4, true);
SELECT pg_catalog.setval('public.inbox_id_seq', 13, true);
SELECT pg_catalog.setval('public.notices_id_seq', 1, false);
SELECT pg_catalog.setval('public.outbox_id_seq', 14, true);
SELECT pg_catalog.setval('public.sign_in_attempts_id_seq', 1, false);
SELECT pg_catalog.setval('public.transfers_id_seq', 1, false);
SELECT pg_catalog.setval('public.turns_id_seq', 13, true);
SELECT pg_catalog.setval('public.waitlist_id_seq', 1, true);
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
