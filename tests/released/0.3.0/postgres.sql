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
CREATE FUNCTION public.notify_room() RETURNS trigger
    LANGUAGE plpgsql
    AS $$ BEGIN
            PERFORM pg_notify('rooms', concat(OLD.id, ' ', NEW.revision));
            RETURN NULL;
        END $$;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE public.games (
    room text NOT NULL,
    number integer NOT NULL,
    header text NOT NULL
);
CREATE TABLE public.moves (
    room text NOT NULL,
    number integer NOT NULL,
    version integer NOT NULL,
    entry text NOT NULL
);
CREATE TABLE public.ride_the_bus (
    format integer
);
CREATE TABLE public.rooms (
    id text NOT NULL,
    code text,
    state text NOT NULL,
    revision bigint NOT NULL,
    number integer NOT NULL,
    version integer NOT NULL,
    idle_since bigint NOT NULL,
    ancestors text DEFAULT ''::text NOT NULL
);
CREATE TABLE public.uptime (
    seconds bigint NOT NULL
);
COPY public.games (room, number, header) FROM stdin;
1e3fdfb9fd6c449fa4c9fb280759d418	1	{"format": 1, "game": "party", "rules": {"aces": "low", "edge": "same", "odds": "set", "unit": "sips", "penalties": "rising", "bus_limit": 5, "order": "players", "pyramid": 0, "tie": "lose", "fourth": "suit", "give": false, "row_values": "single", "tiebreak": "low-card", "bus": "questions", "bus_length": 5, "bus_cost": "flat", "hands": "open", "opening": "four", "hand_size": 5, "two_rows": false, "who_rides": "usual", "co_driver": false}, "players": [{"name": "Zo\\u00eb"}, {"name": "B\\u00f6 \\ud83d\\ude8c"}, {"name": "O'Cy"}], "names": ["Zo\\u00eb", "B\\u00f6 \\ud83d\\ude8c", "O'Cy"]}
f36603a9ef9cb29d43255900a65fb802	1	{"format": 1, "game": "party", "rules": {"aces": "low", "edge": "same", "odds": "set", "unit": "sips", "penalties": "rising", "bus_limit": 5, "order": "players", "pyramid": 0, "tie": "lose", "fourth": "suit", "give": false, "row_values": "single", "tiebreak": "low-card", "bus": "questions", "bus_length": 5, "bus_cost": "flat", "hands": "open", "opening": "four", "hand_size": 5, "two_rows": false, "who_rides": "usual", "co_driver": false}, "players": [{"name": "Zo\\u00eb"}, {"name": "B\\u00f6 \\ud83d\\ude8c"}], "names": ["Zo\\u00eb", "B\\u00f6 \\ud83d\\ude8c"]}
299439f9f5863fde87406f9b0306b414	1	{"format": 1, "game": "busfahrer", "rules": {"aces": "high", "edge": "wrong", "odds": "set", "unit": "sips", "penalties": "rising", "bus_limit": 5, "order": "rounds", "pyramid": 4, "tie": "lose", "fourth": "have", "give": true, "row_values": "double", "tiebreak": "high-card", "bus": "higher-lower", "bus_length": 5, "bus_cost": "position", "hands": "open", "opening": "four", "hand_size": 5, "two_rows": false, "who_rides": "usual", "co_driver": false}, "players": [{"name": "Zo\\u00eb"}, {"name": "B\\u00f6 \\ud83d\\ude8c"}, {"name": "O'Cy"}], "names": ["Zo\\u00eb", "B\\u00f6 \\ud83d\\ude8c", "O'Cy"]}
cb92d97df3b0e6485e52d642c4f88a95	1	{"format": 1, "game": "busfahrer", "rules": {"aces": "high", "edge": "wrong", "odds": "set", "unit": "sips", "penalties": "rising", "bus_limit": 5, "order": "rounds", "pyramid": 4, "tie": "lose", "fourth": "have", "give": true, "row_values": "double", "tiebreak": "high-card", "bus": "higher-lower", "bus_length": 5, "bus_cost": "position", "hands": "open", "opening": "four", "hand_size": 5, "two_rows": false, "who_rides": "usual", "co_driver": false}, "players": [{"name": "Zo\\u00eb"}, {"name": "B\\u00f6 \\ud83d\\ude8c"}], "names": ["Zo\\u00eb", "B\\u00f6 \\ud83d\\ude8c"]}
b65529cbdcd76e483359651e3f3ec88d	1	{"format": 1, "game": "family", "rules": {"aces": "low", "edge": "either", "odds": "set", "tie": "lose", "fourth": "suit"}, "players": [{"name": "Zo\\u00eb"}, {"name": "B\\u00f6 \\ud83d\\ude8c"}, {"name": "O'Cy"}], "names": ["Zo\\u00eb", "B\\u00f6 \\ud83d\\ude8c", "O'Cy"]}
4c87631d8a0345f53d3f9b4ad41c6bfd	1	{"format": 1, "game": "family", "rules": {"aces": "low", "edge": "either", "odds": "set", "tie": "lose", "fourth": "suit"}, "players": [{"name": "Zo\\u00eb"}, {"name": "B\\u00f6 \\ud83d\\ude8c"}, {"name": "Robo", "cpu": "hard"}], "names": ["Zo\\u00eb", "B\\u00f6 \\ud83d\\ude8c", "Robo"]}
49a5773c0b620b60125a32b6db5125f3	1	{"format": 1, "game": "bussen", "rules": {"aces": "high", "edge": "same", "odds": "set", "unit": "sips", "penalties": "flat", "bus_limit": 5, "order": "rounds", "pyramid": 3, "tie": "same", "fourth": "have", "give": false, "row_values": "single", "tiebreak": "low-card", "bus": "higher-lower", "bus_length": 5, "bus_cost": "position", "hands": "open", "opening": "four", "hand_size": 5, "two_rows": false, "who_rides": "usual", "co_driver": false}, "players": [{"name": "Zo\\u00eb"}, {"name": "B\\u00f6 \\ud83d\\ude8c"}, {"name": "O'Cy"}], "names": ["Zo\\u00eb", "B\\u00f6 \\ud83d\\ude8c", "O'Cy"]}
970197d537a36c597e141433da0fc8f8	1	{"format": 1, "game": "bussen", "rules": {"aces": "high", "edge": "same", "odds": "set", "unit": "sips", "penalties": "flat", "bus_limit": 5, "order": "rounds", "pyramid": 3, "tie": "same", "fourth": "have", "give": false, "row_values": "single", "tiebreak": "low-card", "bus": "higher-lower", "bus_length": 5, "bus_cost": "position", "hands": "open", "opening": "four", "hand_size": 5, "two_rows": false, "who_rides": "usual", "co_driver": false}, "players": [{"name": "Zo\\u00eb"}, {"name": "B\\u00f6 \\ud83d\\ude8c"}], "names": ["Zo\\u00eb", "B\\u00f6 \\ud83d\\ude8c"]}
09d40dd5a4a3792998d37f64e0da7c60	1	{"format": 1, "game": "classic", "rules": {"aces": "high", "edge": "outside", "odds": "set", "unit": "points", "penalties": "rising", "bus_limit": 3, "order": "rounds", "pyramid": 3, "tie": "lose", "fourth": "suit", "give": false, "row_values": "single", "tiebreak": "low-card", "bus": "questions", "bus_length": 5, "bus_cost": "flat", "hands": "open", "opening": "four", "hand_size": 5, "two_rows": false, "who_rides": "usual", "co_driver": false}, "players": [{"name": "Zo\\u00eb"}, {"name": "B\\u00f6 \\ud83d\\ude8c"}, {"name": "O'Cy"}], "names": ["Zo\\u00eb", "B\\u00f6 \\ud83d\\ude8c", "O'Cy"]}
d440b25aac55a520861dcc348404380d	1	{"format": 1, "game": "classic", "rules": {"aces": "high", "edge": "outside", "odds": "set", "unit": "points", "penalties": "rising", "bus_limit": 3, "order": "rounds", "pyramid": 3, "tie": "lose", "fourth": "suit", "give": false, "row_values": "single", "tiebreak": "low-card", "bus": "questions", "bus_length": 5, "bus_cost": "flat", "hands": "open", "opening": "four", "hand_size": 5, "two_rows": false, "who_rides": "usual", "co_driver": false}, "players": [{"name": "Zo\\u00eb"}, {"name": "B\\u00f6 \\ud83d\\ude8c"}], "names": ["Zo\\u00eb", "B\\u00f6 \\ud83d\\ude8c"]}
a8a2cc88e3caef304385374caba560e1	1	{"format": 1, "game": "party", "rules": {"aces": "high", "edge": "outside", "odds": "set", "unit": "sips", "penalties": "rising", "bus_limit": 5, "order": "players", "pyramid": 0, "tie": "lose", "fourth": "suit", "give": false, "row_values": "single", "tiebreak": "low-card", "bus": "pictures", "bus_length": 5, "bus_cost": "flat", "hands": "open", "opening": "four", "hand_size": 5, "two_rows": false, "who_rides": "usual", "co_driver": false}, "players": [{"name": "Zo\\u00eb"}, {"name": "B\\u00f6 \\ud83d\\ude8c"}, {"name": "O'Cy"}], "names": ["Zo\\u00eb", "B\\u00f6 \\ud83d\\ude8c", "O'Cy"]}
f8cddc3a920a57af517d007617a8314d	1	{"format": 1, "game": "party", "rules": {"aces": "high", "edge": "outside", "odds": "set", "unit": "sips", "penalties": "rising", "bus_limit": 5, "order": "players", "pyramid": 0, "tie": "lose", "fourth": "suit", "give": false, "row_values": "single", "tiebreak": "low-card", "bus": "pictures", "bus_length": 5, "bus_cost": "flat", "hands": "open", "opening": "four", "hand_size": 5, "two_rows": false, "who_rides": "usual", "co_driver": false}, "players": [{"name": "Zo\\u00eb"}, {"name": "B\\u00f6 \\ud83d\\ude8c"}, {"name": "Robo", "cpu": "hard"}], "names": ["Zo\\u00eb", "B\\u00f6 \\ud83d\\ude8c", "Robo"]}
cc336ff0c1f0d522b2cc252a62f1282c	1	{"format": 1, "game": "party", "rules": {"aces": "high", "edge": "outside", "odds": "set", "unit": "sips", "penalties": "rising", "bus_limit": 3, "order": "players", "pyramid": 0, "tie": "lose", "fourth": "suit", "give": false, "row_values": "single", "tiebreak": "low-card", "bus": "questions", "bus_length": 5, "bus_cost": "flat", "hands": "open", "opening": "four", "hand_size": 5, "two_rows": false, "who_rides": "usual", "co_driver": false}, "players": [{"name": "Zo\\u00eb"}, {"name": "B\\u00f6 \\ud83d\\ude8c"}, {"name": "O'Cy"}], "names": ["Zo\\u00eb", "B\\u00f6 \\ud83d\\ude8c", "O'Cy"]}
904910fb04e7d1dfb9c66b64e7fc56b7	1	{"format": 1, "game": "party", "rules": {"aces": "high", "edge": "outside", "odds": "set", "unit": "sips", "penalties": "rising", "bus_limit": 3, "order": "players", "pyramid": 0, "tie": "lose", "fourth": "suit", "give": false, "row_values": "single", "tiebreak": "low-card", "bus": "questions", "bus_length": 5, "bus_cost": "flat", "hands": "open", "opening": "four", "hand_size": 5, "two_rows": false, "who_rides": "usual", "co_driver": false}, "players": [{"name": "Zo\\u00eb"}, {"name": "B\\u00f6 \\ud83d\\ude8c"}], "names": ["Zo\\u00eb", "B\\u00f6 \\ud83d\\ude8c"]}
f9a6e71e79d866ab3b0aca641e2ec497	1	{"format": 1, "game": "party", "rules": {"aces": "high", "edge": "outside", "odds": "set", "unit": "sips", "penalties": "rising", "bus_limit": 3, "order": "players", "pyramid": 0, "tie": "lose", "fourth": "suit", "give": false, "row_values": "single", "tiebreak": "low-card", "bus": "questions", "bus_length": 5, "bus_cost": "flat", "hands": "open", "opening": "four", "hand_size": 5, "two_rows": false, "who_rides": "usual", "co_driver": false}, "players": [{"name": "Zo\\u00eb"}, {"name": "B\\u00f6 \\ud83d\\ude8c"}, {"name": "O'Cy"}], "names": ["Zo\\u00eb", "B\\u00f6 \\ud83d\\ude8c", "O'Cy"]}
f9a6e71e79d866ab3b0aca641e2ec497	2	{"format": 1, "game": "party", "rules": {"aces": "high", "edge": "outside", "odds": "set", "unit": "sips", "penalties": "rising", "bus_limit": 3, "order": "players", "pyramid": 0, "tie": "lose", "fourth": "suit", "give": false, "row_values": "single", "tiebreak": "low-card", "bus": "questions", "bus_length": 5, "bus_cost": "flat", "hands": "open", "opening": "four", "hand_size": 5, "two_rows": false, "who_rides": "usual", "co_driver": false}, "players": [{"name": "Zo\\u00eb"}, {"name": "B\\u00f6 \\ud83d\\ude8c"}, {"name": "O'Cy"}], "names": ["Zo\\u00eb", "B\\u00f6 \\ud83d\\ude8c", "O'Cy"]}
f9a6e71e79d866ab3b0aca641e2ec497	3	{"format": 1, "game": "party", "rules": {"aces": "high", "edge": "outside", "odds": "set", "unit": "sips", "penalties": "rising", "bus_limit": 3, "order": "players", "pyramid": 0, "tie": "lose", "fourth": "suit", "give": false, "row_values": "single", "tiebreak": "low-card", "bus": "questions", "bus_length": 5, "bus_cost": "flat", "hands": "open", "opening": "four", "hand_size": 5, "two_rows": false, "who_rides": "usual", "co_driver": false}, "players": [{"name": "Zo\\u00eb"}, {"name": "B\\u00f6 \\ud83d\\ude8c"}, {"name": "O'Cy"}], "names": ["Zo\\u00eb", "B\\u00f6 \\ud83d\\ude8c", "O'Cy"]}
6903075b8bc8b8ffa60d4a083bd40cfc	1	{"format": 1, "game": "party", "rules": {"aces": "high", "edge": "outside", "odds": "set", "unit": "sips", "penalties": "rising", "bus_limit": 5, "order": "players", "pyramid": 0, "tie": "lose", "fourth": "suit", "give": false, "row_values": "single", "tiebreak": "low-card", "bus": "questions", "bus_length": 5, "bus_cost": "flat", "hands": "open", "opening": "four", "hand_size": 5, "two_rows": false, "who_rides": "usual", "co_driver": false}, "players": [{"name": "Zo\\u00eb"}, {"name": "B\\u00f6 \\ud83d\\ude8c"}, {"name": "O'Cy"}], "names": ["Zo\\u00eb", "B\\u00f6 \\ud83d\\ude8c", "O'Cy"]}
fbddf46821488cdf610c3c2e9b4fd6c5	1	{"format": 1, "game": "party", "rules": {"aces": "high", "edge": "outside", "odds": "set", "unit": "sips", "penalties": "rising", "bus_limit": 5, "order": "players", "pyramid": 0, "tie": "lose", "fourth": "suit", "give": false, "row_values": "single", "tiebreak": "low-card", "bus": "questions", "bus_length": 5, "bus_cost": "flat", "hands": "open", "opening": "four", "hand_size": 5, "two_rows": false, "who_rides": "usual", "co_driver": false}, "players": [{"name": "Zo\\u00eb"}, {"name": "B\\u00f6 \\ud83d\\ude8c"}, {"name": "O'Cy"}], "names": ["Zo\\u00eb", "B\\u00f6 \\ud83d\\ude8c", "O'Cy"]}
18cad4fb3ba2ec7e7d13394326dff70b	1	{"format": 1, "game": "party", "rules": {"aces": "high", "edge": "outside", "odds": "set", "unit": "sips", "penalties": "rising", "bus_limit": 5, "order": "players", "pyramid": 0, "tie": "lose", "fourth": "suit", "give": false, "row_values": "single", "tiebreak": "low-card", "bus": "questions", "bus_length": 5, "bus_cost": "flat", "hands": "open", "opening": "four", "hand_size": 5, "two_rows": false, "who_rides": "usual", "co_driver": false}, "players": [{"name": "Zo\\u00eb"}, {"name": "B\\u00f6 \\ud83d\\ude8c"}, {"name": "O'Cy"}], "names": ["Zo\\u00eb", "B\\u00f6 \\ud83d\\ude8c", "O'Cy"]}
1340bb8d2257284751e421dd86b1114e	1	{"format": 1, "game": "party", "rules": {"aces": "high", "edge": "outside", "odds": "set", "unit": "sips", "penalties": "rising", "bus_limit": 5, "order": "players", "pyramid": 0, "tie": "lose", "fourth": "suit", "give": false, "row_values": "single", "tiebreak": "low-card", "bus": "questions", "bus_length": 5, "bus_cost": "flat", "hands": "open", "opening": "four", "hand_size": 5, "two_rows": false, "who_rides": "usual", "co_driver": false}, "players": [{"name": "Zo\\u00eb"}, {"name": "Bea"}, {"name": "O'Cy"}], "names": ["Zo\\u00eb", "Bea", "O'Cy", "Dee"]}
2b70eca4fb7fd0585cd32790262e47dd	1	{"format": 1, "game": "party", "rules": {"aces": "high", "edge": "outside", "odds": "set", "unit": "sips", "penalties": "rising", "bus_limit": 5, "order": "together", "pyramid": 0, "tie": "lose", "fourth": "suit", "give": false, "row_values": "single", "tiebreak": "low-card", "bus": "questions", "bus_length": 5, "bus_cost": "flat", "hands": "open", "opening": "four", "hand_size": 5, "two_rows": false, "who_rides": "usual", "co_driver": false}, "players": [{"name": "Zo\\u00eb"}, {"name": "B\\u00f6 \\ud83d\\ude8c"}, {"name": "O'Cy"}], "names": ["Zo\\u00eb", "B\\u00f6 \\ud83d\\ude8c", "O'Cy"]}
3b6ea40d206168469ac76770651d7bb1	1	{"format": 1, "game": "hop-off", "rules": {"aces": "high", "edge": "outside", "odds": "set", "order": "players", "tie": "lose", "trips": 5, "jackpot": 16}, "players": [{"name": "Zo\\u00eb"}, {"name": "B\\u00f6 \\ud83d\\ude8c"}, {"name": "O'Cy"}], "names": ["Zo\\u00eb", "B\\u00f6 \\ud83d\\ude8c", "O'Cy"]}
79d47ac7b67ce66713ab25ac8f0f179c	1	{"format": 1, "game": "hop-off", "rules": {"aces": "high", "edge": "outside", "odds": "set", "order": "players", "tie": "lose", "trips": 10, "jackpot": 16}, "players": [{"name": "Player 1"}], "daily": "2026-12-30", "names": ["Player 1"]}
57fe689fb099147ceefbe91c19c0211e	1	{"format": 1, "game": "party", "rules": {"aces": "high", "edge": "outside", "odds": "set", "unit": "sips", "penalties": "rising", "bus_limit": 3, "order": "players", "pyramid": 0, "tie": "lose", "fourth": "suit", "give": false, "row_values": "single", "tiebreak": "low-card", "bus": "questions", "bus_length": 5, "bus_cost": "flat", "hands": "open", "opening": "four", "hand_size": 5, "two_rows": false, "who_rides": "usual", "co_driver": false}, "players": [{"name": "Zo\\u00eb"}, {"name": "B\\u00f6 \\ud83d\\ude8c"}, {"name": "O'Cy"}], "names": ["Zo\\u00eb", "B\\u00f6 \\ud83d\\ude8c", "O'Cy"]}
394d60d8272dfe9a94d11a2c082b324d	1	{"format": 1, "game": "party", "rules": {"aces": "high", "edge": "outside", "odds": "set", "unit": "sips", "penalties": "rising", "bus_limit": 5, "order": "players", "pyramid": 0, "tie": "lose", "fourth": "suit", "give": false, "row_values": "single", "tiebreak": "low-card", "bus": "questions", "bus_length": 5, "bus_cost": "flat", "hands": "open", "opening": "four", "hand_size": 5, "two_rows": false, "who_rides": "usual", "co_driver": false}, "players": [{"name": "Zo\\u00eb"}, {"name": "B\\u00f6 \\ud83d\\ude8c"}, {"name": "O'Cy"}], "names": ["Zo\\u00eb", "B\\u00f6 \\ud83d\\ude8c", "O'Cy"]}
88a6ddf5205a0c7733214365e8e14b1e	1	{"format": 1, "game": "irish-poker", "rules": {"aces": "high", "edge": "outside", "odds": "set", "unit": "sips", "penalties": "rising", "bus_limit": 5, "order": "rounds", "pyramid": 0, "tie": "lose", "fourth": "suit", "give": true, "row_values": "single", "tiebreak": "low-card", "bus": "none", "bus_length": 5, "bus_cost": "flat", "hands": "open", "opening": "four", "hand_size": 5, "two_rows": true, "who_rides": "usual", "co_driver": false}, "players": [{"name": "Zo\\u00eb"}, {"name": "B\\u00f6 \\ud83d\\ude8c"}, {"name": "O'Cy"}], "names": ["Zo\\u00eb", "B\\u00f6 \\ud83d\\ude8c", "O'Cy"]}
ff87b1dffccc4cc36eea3e4d32f15301	1	{"format": 1, "game": "classic", "rules": {"aces": "high", "edge": "outside", "odds": "set", "unit": "points", "penalties": "rising", "bus_limit": null, "order": "rounds", "pyramid": 5, "tie": "lose", "fourth": "suit", "give": false, "row_values": "single", "tiebreak": "low-card", "bus": "gauntlet", "bus_length": 5, "bus_cost": "flat", "hands": "open", "opening": "deal", "hand_size": 5, "two_rows": false, "who_rides": "usual", "co_driver": true}, "players": [{"name": "Zo\\u00eb"}, {"name": "B\\u00f6 \\ud83d\\ude8c"}, {"name": "O'Cy"}], "names": ["Zo\\u00eb", "B\\u00f6 \\ud83d\\ude8c", "O'Cy"]}
39c1beae0aa2fba4c789bd3c88217331	1	{"format": 1, "game": "classic", "rules": {"aces": "low", "edge": "outside", "odds": "set", "unit": "points", "penalties": "rising", "bus_limit": null, "order": "rounds", "pyramid": 4, "tie": "lose", "fourth": "suit", "give": false, "row_values": "single", "tiebreak": "low-card", "bus": "questions", "bus_length": 5, "bus_cost": "flat", "hands": "open", "opening": "four", "hand_size": 5, "two_rows": false, "who_rides": "usual", "co_driver": false}, "players": [{"name": "Zo\\u00eb"}, {"name": "B\\u00f6 \\ud83d\\ude8c"}, {"name": "O'Cy"}], "names": ["Zo\\u00eb", "B\\u00f6 \\ud83d\\ude8c", "O'Cy"]}
6b031be582e916133fd47a98ff8ab01b	1	{"format": 1, "game": "classic", "rules": {"aces": "high", "edge": "outside", "odds": "set", "unit": "points", "penalties": "rising", "bus_limit": 3, "order": "rounds", "pyramid": 5, "tie": "lose", "fourth": "suit", "give": false, "row_values": "single", "tiebreak": "low-card", "bus": "questions", "bus_length": 5, "bus_cost": "flat", "hands": "open", "opening": "four", "hand_size": 5, "two_rows": false, "who_rides": "usual", "co_driver": false}, "players": [{"name": "Ada"}, {"name": "Robo", "cpu": "hard"}], "names": ["Ada", "Robo"]}
1d9eebd300ddd4fc0e3c857d94b8aa7e	1	{"format": 1, "game": "party", "rules": {"aces": "high", "edge": "outside", "odds": "set", "unit": "sips", "penalties": "rising", "bus_limit": null, "order": "players", "pyramid": 0, "tie": "lose", "fourth": "suit", "give": false, "row_values": "single", "tiebreak": "low-card", "bus": "questions", "bus_length": 5, "bus_cost": "flat", "hands": "open", "opening": "four", "hand_size": 5, "two_rows": false, "who_rides": "usual", "co_driver": false}, "players": [{"name": "Zo\\u00eb"}], "names": ["Zo\\u00eb"]}
c7955b072ce9b57d4c3b28ca59e7a1b2	1	{"format": 1, "game": "bluff", "rules": {"aces": "high", "edge": "outside", "odds": "set", "unit": "sips", "penalties": "flat", "bus_limit": 5, "order": "together", "pyramid": 4, "tie": "lose", "fourth": "suit", "give": false, "row_values": "single", "tiebreak": "low-card", "bus": "questions", "bus_length": 5, "bus_cost": "flat", "hands": "hidden", "opening": "four", "hand_size": 5, "two_rows": false, "who_rides": "usual", "co_driver": false}, "players": [{"name": "Ada"}, {"name": "Bo"}], "names": ["Ada", "Bo"]}
\.
COPY public.moves (room, number, version, entry) FROM stdin;
1e3fdfb9fd6c449fa4c9fb280759d418	1	0	{"move": "red", "card": "4D"}
1e3fdfb9fd6c449fa4c9fb280759d418	1	1	{"move": "higher", "card": "4H"}
1e3fdfb9fd6c449fa4c9fb280759d418	1	2	{"move": "outside", "card": "QH"}
1e3fdfb9fd6c449fa4c9fb280759d418	1	3	{"move": "clubs", "card": "6H"}
1e3fdfb9fd6c449fa4c9fb280759d418	1	4	{"move": "red", "card": "10H"}
f36603a9ef9cb29d43255900a65fb802	1	0	{"move": "red", "card": "5H"}
f36603a9ef9cb29d43255900a65fb802	1	1	{"move": "higher", "card": "QH"}
f36603a9ef9cb29d43255900a65fb802	1	2	{"move": "inside", "card": "JH"}
f36603a9ef9cb29d43255900a65fb802	1	3	{"move": "diamonds", "card": "6C"}
f36603a9ef9cb29d43255900a65fb802	1	4	{"move": "red", "card": "3H"}
299439f9f5863fde87406f9b0306b414	1	0	{"move": "red", "card": "2C"}
299439f9f5863fde87406f9b0306b414	1	1	{"move": "red", "card": "JH"}
cb92d97df3b0e6485e52d642c4f88a95	1	0	{"move": "red", "card": "3D"}
b65529cbdcd76e483359651e3f3ec88d	1	0	{"move": "red", "card": "7S"}
b65529cbdcd76e483359651e3f3ec88d	1	1	{"move": "red", "card": "4S"}
b65529cbdcd76e483359651e3f3ec88d	1	2	{"move": "red", "card": "QH"}
b65529cbdcd76e483359651e3f3ec88d	1	3	{"move": "lower", "card": "6S"}
b65529cbdcd76e483359651e3f3ec88d	1	4	{"move": "outside", "card": "9S"}
b65529cbdcd76e483359651e3f3ec88d	1	5	{"move": "red", "card": "JS"}
4c87631d8a0345f53d3f9b4ad41c6bfd	1	0	{"move": "red", "card": "7S"}
4c87631d8a0345f53d3f9b4ad41c6bfd	1	1	{"move": "red", "card": "AC"}
4c87631d8a0345f53d3f9b4ad41c6bfd	1	2	{"move": "red", "card": "2C"}
4c87631d8a0345f53d3f9b4ad41c6bfd	1	3	{"move": "red", "card": "6C"}
4c87631d8a0345f53d3f9b4ad41c6bfd	1	4	{"move": "red", "card": "8D"}
4c87631d8a0345f53d3f9b4ad41c6bfd	1	5	{"move": "lower", "card": "AD"}
49a5773c0b620b60125a32b6db5125f3	1	0	{"move": "red", "card": "9S"}
49a5773c0b620b60125a32b6db5125f3	1	1	{"move": "red", "card": "KC"}
49a5773c0b620b60125a32b6db5125f3	1	2	{"move": "red", "card": "3D"}
49a5773c0b620b60125a32b6db5125f3	1	3	{"move": "lower", "card": "AS"}
49a5773c0b620b60125a32b6db5125f3	1	4	{"move": "lower", "card": "10H"}
49a5773c0b620b60125a32b6db5125f3	1	5	{"move": "higher", "card": "AC"}
49a5773c0b620b60125a32b6db5125f3	1	6	{"move": "outside", "card": "AD"}
49a5773c0b620b60125a32b6db5125f3	1	7	{"move": "outside", "card": "4H"}
49a5773c0b620b60125a32b6db5125f3	1	8	{"move": "inside", "card": "10C"}
49a5773c0b620b60125a32b6db5125f3	1	9	{"move": "new", "card": "QH"}
49a5773c0b620b60125a32b6db5125f3	1	10	{"move": "new", "card": "5C"}
49a5773c0b620b60125a32b6db5125f3	1	11	{"move": "new", "card": "KH"}
49a5773c0b620b60125a32b6db5125f3	1	12	{"move": "flip", "card": "3S"}
49a5773c0b620b60125a32b6db5125f3	1	13	{"move": "keep"}
49a5773c0b620b60125a32b6db5125f3	1	14	{"move": "flip", "card": "6S"}
970197d537a36c597e141433da0fc8f8	1	0	{"move": "red", "card": "5H"}
970197d537a36c597e141433da0fc8f8	1	1	{"move": "red", "card": "AC"}
970197d537a36c597e141433da0fc8f8	1	2	{"move": "higher", "card": "10D"}
970197d537a36c597e141433da0fc8f8	1	3	{"move": "lower", "card": "JH"}
970197d537a36c597e141433da0fc8f8	1	4	{"move": "outside", "card": "4S"}
970197d537a36c597e141433da0fc8f8	1	5	{"move": "outside", "card": "8C"}
970197d537a36c597e141433da0fc8f8	1	6	{"move": "have", "card": "8D"}
970197d537a36c597e141433da0fc8f8	1	7	{"move": "new", "card": "7D"}
970197d537a36c597e141433da0fc8f8	1	8	{"move": "flip", "card": "KH"}
970197d537a36c597e141433da0fc8f8	1	9	{"move": "flip", "card": "7C"}
09d40dd5a4a3792998d37f64e0da7c60	1	0	{"move": "red", "card": "6S"}
09d40dd5a4a3792998d37f64e0da7c60	1	1	{"move": "red", "card": "3D"}
09d40dd5a4a3792998d37f64e0da7c60	1	2	{"move": "red", "card": "5C"}
09d40dd5a4a3792998d37f64e0da7c60	1	3	{"move": "higher", "card": "3H"}
09d40dd5a4a3792998d37f64e0da7c60	1	4	{"move": "higher", "card": "10C"}
09d40dd5a4a3792998d37f64e0da7c60	1	5	{"move": "higher", "card": "5D"}
09d40dd5a4a3792998d37f64e0da7c60	1	6	{"move": "outside", "card": "AC"}
09d40dd5a4a3792998d37f64e0da7c60	1	7	{"move": "outside", "card": "4S"}
09d40dd5a4a3792998d37f64e0da7c60	1	8	{"move": "outside", "card": "QH"}
09d40dd5a4a3792998d37f64e0da7c60	1	9	{"move": "diamonds", "card": "KD"}
09d40dd5a4a3792998d37f64e0da7c60	1	10	{"move": "hearts", "card": "2D"}
09d40dd5a4a3792998d37f64e0da7c60	1	11	{"move": "spades", "card": "KH"}
09d40dd5a4a3792998d37f64e0da7c60	1	12	{"move": "flip", "card": "QS"}
09d40dd5a4a3792998d37f64e0da7c60	1	13	{"move": "keep"}
09d40dd5a4a3792998d37f64e0da7c60	1	14	{"move": "flip", "card": "10D"}
09d40dd5a4a3792998d37f64e0da7c60	1	15	{"move": "keep"}
09d40dd5a4a3792998d37f64e0da7c60	1	16	{"move": "flip", "card": "7S"}
09d40dd5a4a3792998d37f64e0da7c60	1	17	{"move": "flip", "card": "QD"}
09d40dd5a4a3792998d37f64e0da7c60	1	18	{"move": "keep"}
09d40dd5a4a3792998d37f64e0da7c60	1	19	{"move": "flip", "card": "QC"}
09d40dd5a4a3792998d37f64e0da7c60	1	20	{"move": "keep"}
09d40dd5a4a3792998d37f64e0da7c60	1	21	{"move": "flip", "card": "JH"}
d440b25aac55a520861dcc348404380d	1	0	{"move": "red", "card": "4D"}
d440b25aac55a520861dcc348404380d	1	1	{"move": "red", "card": "QD"}
d440b25aac55a520861dcc348404380d	1	2	{"move": "higher", "card": "5D"}
d440b25aac55a520861dcc348404380d	1	3	{"move": "lower", "card": "QC"}
d440b25aac55a520861dcc348404380d	1	4	{"move": "outside", "card": "5C"}
d440b25aac55a520861dcc348404380d	1	5	{"move": "outside", "card": "6S"}
d440b25aac55a520861dcc348404380d	1	6	{"move": "hearts", "card": "9C"}
d440b25aac55a520861dcc348404380d	1	7	{"move": "hearts", "card": "2H"}
d440b25aac55a520861dcc348404380d	1	8	{"move": "flip", "card": "8D"}
d440b25aac55a520861dcc348404380d	1	9	{"move": "flip", "card": "9D"}
d440b25aac55a520861dcc348404380d	1	10	{"move": "keep"}
d440b25aac55a520861dcc348404380d	1	11	{"move": "flip", "card": "7S"}
d440b25aac55a520861dcc348404380d	1	12	{"move": "flip", "card": "8S"}
d440b25aac55a520861dcc348404380d	1	13	{"move": "flip", "card": "6D"}
d440b25aac55a520861dcc348404380d	1	14	{"move": "keep"}
d440b25aac55a520861dcc348404380d	1	15	{"move": "flip", "card": "AH"}
a8a2cc88e3caef304385374caba560e1	1	0	{"move": "red", "card": "8D"}
a8a2cc88e3caef304385374caba560e1	1	1	{"move": "higher", "card": "2D"}
a8a2cc88e3caef304385374caba560e1	1	2	{"move": "outside", "card": "JS"}
a8a2cc88e3caef304385374caba560e1	1	3	{"move": "hearts", "card": "QD"}
a8a2cc88e3caef304385374caba560e1	1	4	{"move": "red", "card": "KH"}
a8a2cc88e3caef304385374caba560e1	1	5	{"move": "lower", "card": "JH"}
a8a2cc88e3caef304385374caba560e1	1	6	{"move": "outside", "card": "6S"}
a8a2cc88e3caef304385374caba560e1	1	7	{"move": "diamonds", "card": "7C"}
a8a2cc88e3caef304385374caba560e1	1	8	{"move": "red", "card": "9H"}
a8a2cc88e3caef304385374caba560e1	1	9	{"move": "lower", "card": "5H"}
a8a2cc88e3caef304385374caba560e1	1	10	{"move": "outside", "card": "7D"}
a8a2cc88e3caef304385374caba560e1	1	11	{"move": "clubs", "card": "KS"}
f8cddc3a920a57af517d007617a8314d	1	0	{"move": "red", "card": "JC"}
f8cddc3a920a57af517d007617a8314d	1	1	{"move": "lower", "card": "6D"}
f8cddc3a920a57af517d007617a8314d	1	2	{"move": "outside", "card": "7D"}
f8cddc3a920a57af517d007617a8314d	1	3	{"move": "hearts", "card": "AH"}
f8cddc3a920a57af517d007617a8314d	1	4	{"move": "red", "card": "8C"}
f8cddc3a920a57af517d007617a8314d	1	5	{"move": "higher", "card": "8D"}
f8cddc3a920a57af517d007617a8314d	1	6	{"move": "outside", "card": "10H"}
f8cddc3a920a57af517d007617a8314d	1	7	{"move": "spades", "card": "4C"}
f8cddc3a920a57af517d007617a8314d	1	8	{"move": "black", "card": "3S"}
f8cddc3a920a57af517d007617a8314d	1	9	{"move": "higher", "card": "5H"}
f8cddc3a920a57af517d007617a8314d	1	10	{"move": "outside", "card": "6H"}
f8cddc3a920a57af517d007617a8314d	1	11	{"move": "spades", "card": "9S"}
cc336ff0c1f0d522b2cc252a62f1282c	1	0	{"move": "red", "card": "6D"}
cc336ff0c1f0d522b2cc252a62f1282c	1	1	{"move": "higher", "card": "9D"}
cc336ff0c1f0d522b2cc252a62f1282c	1	2	{"move": "outside", "card": "5D"}
cc336ff0c1f0d522b2cc252a62f1282c	1	3	{"move": "hearts", "card": "AS"}
cc336ff0c1f0d522b2cc252a62f1282c	1	4	{"move": "red", "card": "9H"}
cc336ff0c1f0d522b2cc252a62f1282c	1	5	{"move": "lower", "card": "3C"}
cc336ff0c1f0d522b2cc252a62f1282c	1	6	{"move": "outside", "card": "QC"}
cc336ff0c1f0d522b2cc252a62f1282c	1	7	{"move": "diamonds", "card": "KH"}
cc336ff0c1f0d522b2cc252a62f1282c	1	8	{"move": "red", "card": "JH"}
cc336ff0c1f0d522b2cc252a62f1282c	1	9	{"move": "lower", "card": "5H"}
cc336ff0c1f0d522b2cc252a62f1282c	1	10	{"move": "outside", "card": "6C"}
cc336ff0c1f0d522b2cc252a62f1282c	1	11	{"move": "diamonds", "card": "KC"}
cc336ff0c1f0d522b2cc252a62f1282c	1	12	{"move": "red", "card": "KD"}
cc336ff0c1f0d522b2cc252a62f1282c	1	13	{"move": "lower", "card": "AH"}
cc336ff0c1f0d522b2cc252a62f1282c	1	14	{"move": "red", "card": "4H"}
cc336ff0c1f0d522b2cc252a62f1282c	1	15	{"move": "higher", "card": "7C"}
cc336ff0c1f0d522b2cc252a62f1282c	1	16	{"move": "outside", "card": "9C"}
cc336ff0c1f0d522b2cc252a62f1282c	1	17	{"move": "diamonds", "card": "4S"}
cc336ff0c1f0d522b2cc252a62f1282c	1	18	{"move": "red", "card": "2H"}
cc336ff0c1f0d522b2cc252a62f1282c	1	19	{"move": "higher", "card": "2D"}
904910fb04e7d1dfb9c66b64e7fc56b7	1	0	{"move": "red", "card": "2H"}
904910fb04e7d1dfb9c66b64e7fc56b7	1	1	{"move": "higher", "card": "6S"}
904910fb04e7d1dfb9c66b64e7fc56b7	1	2	{"move": "outside", "card": "5C"}
904910fb04e7d1dfb9c66b64e7fc56b7	1	3	{"move": "diamonds", "card": "8H"}
904910fb04e7d1dfb9c66b64e7fc56b7	1	4	{"move": "red", "card": "KH"}
904910fb04e7d1dfb9c66b64e7fc56b7	1	5	{"move": "lower", "card": "2S"}
904910fb04e7d1dfb9c66b64e7fc56b7	1	6	{"move": "inside", "card": "5H"}
904910fb04e7d1dfb9c66b64e7fc56b7	1	7	{"move": "diamonds", "card": "4H"}
904910fb04e7d1dfb9c66b64e7fc56b7	1	8	{"move": "red", "card": "9D"}
904910fb04e7d1dfb9c66b64e7fc56b7	1	9	{"move": "lower", "card": "3C"}
904910fb04e7d1dfb9c66b64e7fc56b7	1	10	{"move": "outside", "card": "QD"}
904910fb04e7d1dfb9c66b64e7fc56b7	1	11	{"move": "hearts", "card": "7H"}
f9a6e71e79d866ab3b0aca641e2ec497	1	0	{"move": "red", "card": "8S"}
f9a6e71e79d866ab3b0aca641e2ec497	1	1	{"move": "higher", "card": "2S"}
f9a6e71e79d866ab3b0aca641e2ec497	1	2	{"move": "outside", "card": "4C"}
f9a6e71e79d866ab3b0aca641e2ec497	1	3	{"move": "hearts", "card": "6H"}
f9a6e71e79d866ab3b0aca641e2ec497	1	4	{"move": "red", "card": "8D"}
f9a6e71e79d866ab3b0aca641e2ec497	1	5	{"move": "higher", "card": "5H"}
f9a6e71e79d866ab3b0aca641e2ec497	1	6	{"move": "outside", "card": "6S"}
f9a6e71e79d866ab3b0aca641e2ec497	1	7	{"move": "clubs", "card": "10S"}
f9a6e71e79d866ab3b0aca641e2ec497	1	8	{"move": "red", "card": "7D"}
f9a6e71e79d866ab3b0aca641e2ec497	1	9	{"move": "higher", "card": "5D"}
f9a6e71e79d866ab3b0aca641e2ec497	1	10	{"move": "outside", "card": "10H"}
f9a6e71e79d866ab3b0aca641e2ec497	1	11	{"move": "clubs", "card": "KC"}
f9a6e71e79d866ab3b0aca641e2ec497	1	12	{"move": "red", "card": "AD"}
f9a6e71e79d866ab3b0aca641e2ec497	1	13	{"move": "lower", "card": "JS"}
f9a6e71e79d866ab3b0aca641e2ec497	1	14	{"move": "outside", "card": "KD"}
f9a6e71e79d866ab3b0aca641e2ec497	1	15	{"move": "red", "card": "2D"}
f9a6e71e79d866ab3b0aca641e2ec497	1	16	{"move": "higher", "card": "5C"}
f9a6e71e79d866ab3b0aca641e2ec497	1	17	{"move": "outside", "card": "6C"}
f9a6e71e79d866ab3b0aca641e2ec497	1	18	{"move": "hearts", "card": "8H"}
f9a6e71e79d866ab3b0aca641e2ec497	2	0	{"move": "red", "card": "JC"}
f9a6e71e79d866ab3b0aca641e2ec497	2	1	{"move": "lower", "card": "3S"}
f9a6e71e79d866ab3b0aca641e2ec497	2	2	{"move": "inside", "card": "AS"}
f9a6e71e79d866ab3b0aca641e2ec497	2	3	{"move": "hearts", "card": "10S"}
f9a6e71e79d866ab3b0aca641e2ec497	2	4	{"move": "red", "card": "QD"}
f9a6e71e79d866ab3b0aca641e2ec497	2	5	{"move": "lower", "card": "KS"}
f9a6e71e79d866ab3b0aca641e2ec497	2	6	{"move": "outside", "card": "QC"}
f9a6e71e79d866ab3b0aca641e2ec497	2	7	{"move": "hearts", "card": "6S"}
f9a6e71e79d866ab3b0aca641e2ec497	2	8	{"move": "red", "card": "AC"}
f9a6e71e79d866ab3b0aca641e2ec497	2	9	{"move": "lower", "card": "10C"}
f9a6e71e79d866ab3b0aca641e2ec497	2	10	{"move": "outside", "card": "KH"}
f9a6e71e79d866ab3b0aca641e2ec497	2	11	{"move": "diamonds", "card": "6H"}
f9a6e71e79d866ab3b0aca641e2ec497	2	12	{"move": "flip", "card": "7C"}
f9a6e71e79d866ab3b0aca641e2ec497	2	13	{"move": "flip", "card": "6C"}
f9a6e71e79d866ab3b0aca641e2ec497	2	14	{"move": "red", "card": "2H"}
f9a6e71e79d866ab3b0aca641e2ec497	2	15	{"move": "higher", "card": "5D"}
f9a6e71e79d866ab3b0aca641e2ec497	2	16	{"move": "outside", "card": "9H"}
f9a6e71e79d866ab3b0aca641e2ec497	2	17	{"move": "clubs", "card": "QH"}
f9a6e71e79d866ab3b0aca641e2ec497	2	18	{"move": "red", "card": "2S"}
f9a6e71e79d866ab3b0aca641e2ec497	2	19	{"move": "red", "card": "7D"}
f9a6e71e79d866ab3b0aca641e2ec497	2	20	{"move": "higher", "card": "JS"}
f9a6e71e79d866ab3b0aca641e2ec497	2	21	{"move": "outside", "card": "4H"}
f9a6e71e79d866ab3b0aca641e2ec497	2	22	{"move": "clubs", "card": "KD"}
f9a6e71e79d866ab3b0aca641e2ec497	3	0	{"move": "red", "card": "JH"}
f9a6e71e79d866ab3b0aca641e2ec497	3	1	{"move": "lower", "card": "10S"}
f9a6e71e79d866ab3b0aca641e2ec497	3	2	{"move": "outside", "card": "3C"}
1340bb8d2257284751e421dd86b1114e	1	0	{"move": "red", "card": "4C"}
1340bb8d2257284751e421dd86b1114e	1	1	{"move": "higher", "card": "3S"}
1340bb8d2257284751e421dd86b1114e	1	2	{"move": "join", "name": "Dee"}
1340bb8d2257284751e421dd86b1114e	1	3	{"move": "leave", "seat": 2}
3b6ea40d206168469ac76770651d7bb1	1	0	{"move": "red", "card": "5C"}
3b6ea40d206168469ac76770651d7bb1	1	1	{"move": "red", "card": "6D"}
79d47ac7b67ce66713ab25ac8f0f179c	1	0	{"move": "red", "card": "KH"}
79d47ac7b67ce66713ab25ac8f0f179c	1	1	{"move": "lower", "card": "7C"}
79d47ac7b67ce66713ab25ac8f0f179c	1	2	{"move": "outside", "card": "QS"}
57fe689fb099147ceefbe91c19c0211e	1	0	{"move": "red", "card": "6D"}
57fe689fb099147ceefbe91c19c0211e	1	1	{"move": "higher", "card": "JS"}
57fe689fb099147ceefbe91c19c0211e	1	2	{"move": "outside", "card": "2H"}
57fe689fb099147ceefbe91c19c0211e	1	3	{"move": "clubs", "card": "JC"}
57fe689fb099147ceefbe91c19c0211e	1	4	{"move": "red", "card": "5S"}
57fe689fb099147ceefbe91c19c0211e	1	5	{"move": "higher", "card": "4H"}
57fe689fb099147ceefbe91c19c0211e	1	6	{"move": "outside", "card": "3S"}
57fe689fb099147ceefbe91c19c0211e	1	7	{"move": "diamonds", "card": "8S"}
57fe689fb099147ceefbe91c19c0211e	1	8	{"move": "red", "card": "6C"}
57fe689fb099147ceefbe91c19c0211e	1	9	{"move": "higher", "card": "JH"}
57fe689fb099147ceefbe91c19c0211e	1	10	{"move": "outside", "card": "9D"}
57fe689fb099147ceefbe91c19c0211e	1	11	{"move": "spades", "card": "JD"}
57fe689fb099147ceefbe91c19c0211e	1	12	{"move": "red", "card": "6S"}
57fe689fb099147ceefbe91c19c0211e	1	13	{"move": "red", "card": "9S"}
57fe689fb099147ceefbe91c19c0211e	1	14	{"move": "red", "card": "QD"}
57fe689fb099147ceefbe91c19c0211e	1	15	{"move": "lower", "card": "3C"}
57fe689fb099147ceefbe91c19c0211e	1	16	{"move": "inside", "card": "9H"}
57fe689fb099147ceefbe91c19c0211e	1	17	{"move": "spades", "card": "3D"}
18cad4fb3ba2ec7e7d13394326dff70b	1	0	{"move": "red", "card": "8D"}
18cad4fb3ba2ec7e7d13394326dff70b	1	1	{"move": "higher", "card": "KC"}
18cad4fb3ba2ec7e7d13394326dff70b	1	2	{"move": "outside", "card": "KH"}
18cad4fb3ba2ec7e7d13394326dff70b	1	3	{"move": "spades", "card": "9C"}
18cad4fb3ba2ec7e7d13394326dff70b	1	4	{"move": "red", "card": "3C"}
18cad4fb3ba2ec7e7d13394326dff70b	1	5	{"move": "higher", "card": "JH"}
18cad4fb3ba2ec7e7d13394326dff70b	1	6	{"move": "inside", "card": "AD"}
18cad4fb3ba2ec7e7d13394326dff70b	1	7	{"move": "spades", "card": "QD"}
18cad4fb3ba2ec7e7d13394326dff70b	1	8	{"move": "red", "card": "6S"}
18cad4fb3ba2ec7e7d13394326dff70b	1	9	{"move": "higher", "card": "JS"}
18cad4fb3ba2ec7e7d13394326dff70b	1	10	{"move": "outside", "card": "AH"}
18cad4fb3ba2ec7e7d13394326dff70b	1	11	{"move": "diamonds", "card": "7S"}
394d60d8272dfe9a94d11a2c082b324d	1	0	{"move": "red", "card": "7S"}
394d60d8272dfe9a94d11a2c082b324d	1	1	{"move": "higher", "card": "QS"}
394d60d8272dfe9a94d11a2c082b324d	1	2	{"move": "outside", "card": "5D"}
394d60d8272dfe9a94d11a2c082b324d	1	3	{"move": "hearts", "card": "QC"}
394d60d8272dfe9a94d11a2c082b324d	1	4	{"move": "red", "card": "2D"}
394d60d8272dfe9a94d11a2c082b324d	1	5	{"move": "higher", "card": "QD"}
394d60d8272dfe9a94d11a2c082b324d	1	6	{"move": "inside", "card": "AD"}
394d60d8272dfe9a94d11a2c082b324d	1	7	{"move": "hearts", "card": "KH"}
394d60d8272dfe9a94d11a2c082b324d	1	8	{"move": "red", "card": "7H"}
394d60d8272dfe9a94d11a2c082b324d	1	9	{"move": "higher", "card": "8S"}
394d60d8272dfe9a94d11a2c082b324d	1	10	{"move": "outside", "card": "4C"}
394d60d8272dfe9a94d11a2c082b324d	1	11	{"move": "diamonds", "card": "10S"}
394d60d8272dfe9a94d11a2c082b324d	1	12	{"move": "red", "card": "9D"}
394d60d8272dfe9a94d11a2c082b324d	1	13	{"move": "lower", "card": "2S"}
394d60d8272dfe9a94d11a2c082b324d	1	14	{"move": "outside", "card": "AC"}
394d60d8272dfe9a94d11a2c082b324d	1	15	{"move": "hearts", "card": "7C"}
394d60d8272dfe9a94d11a2c082b324d	1	16	{"move": "red", "card": "6C"}
394d60d8272dfe9a94d11a2c082b324d	1	17	{"move": "red", "card": "6S"}
394d60d8272dfe9a94d11a2c082b324d	1	18	{"move": "red", "card": "5S"}
394d60d8272dfe9a94d11a2c082b324d	1	19	{"move": "red", "card": "7D"}
394d60d8272dfe9a94d11a2c082b324d	1	20	{"move": "higher", "card": "JH"}
394d60d8272dfe9a94d11a2c082b324d	1	21	{"move": "outside", "card": "4S"}
394d60d8272dfe9a94d11a2c082b324d	1	22	{"move": "clubs", "card": "4D"}
88a6ddf5205a0c7733214365e8e14b1e	1	0	{"move": "red", "card": "KH"}
88a6ddf5205a0c7733214365e8e14b1e	1	1	{"move": "give", "to": 1}
88a6ddf5205a0c7733214365e8e14b1e	1	2	{"move": "red", "card": "9C"}
88a6ddf5205a0c7733214365e8e14b1e	1	3	{"move": "red", "card": "AC"}
88a6ddf5205a0c7733214365e8e14b1e	1	4	{"move": "lower", "card": "QC"}
88a6ddf5205a0c7733214365e8e14b1e	1	5	{"move": "give", "to": 1}
88a6ddf5205a0c7733214365e8e14b1e	1	6	{"move": "lower", "card": "8D"}
88a6ddf5205a0c7733214365e8e14b1e	1	7	{"move": "give", "to": 0}
88a6ddf5205a0c7733214365e8e14b1e	1	8	{"move": "lower", "card": "6H"}
88a6ddf5205a0c7733214365e8e14b1e	1	9	{"move": "give", "to": 0}
88a6ddf5205a0c7733214365e8e14b1e	1	10	{"move": "outside", "card": "4C"}
88a6ddf5205a0c7733214365e8e14b1e	1	11	{"move": "give", "to": 1}
88a6ddf5205a0c7733214365e8e14b1e	1	12	{"move": "outside", "card": "QS"}
88a6ddf5205a0c7733214365e8e14b1e	1	13	{"move": "give", "to": 0}
88a6ddf5205a0c7733214365e8e14b1e	1	14	{"move": "inside", "card": "JC"}
88a6ddf5205a0c7733214365e8e14b1e	1	15	{"move": "give", "to": 0}
88a6ddf5205a0c7733214365e8e14b1e	1	16	{"move": "diamonds", "card": "QH"}
88a6ddf5205a0c7733214365e8e14b1e	1	17	{"move": "hearts", "card": "2D"}
88a6ddf5205a0c7733214365e8e14b1e	1	18	{"move": "diamonds", "card": "8C"}
88a6ddf5205a0c7733214365e8e14b1e	1	19	{"move": "flip", "card": "2C"}
88a6ddf5205a0c7733214365e8e14b1e	1	20	{"move": "flip", "card": "8H"}
ff87b1dffccc4cc36eea3e4d32f15301	1	0	{"move": "flip", "card": "2S"}
ff87b1dffccc4cc36eea3e4d32f15301	1	1	{"move": "flip", "card": "AS"}
ff87b1dffccc4cc36eea3e4d32f15301	1	2	{"move": "flip", "card": "QC"}
ff87b1dffccc4cc36eea3e4d32f15301	1	3	{"move": "flip", "card": "JH"}
ff87b1dffccc4cc36eea3e4d32f15301	1	4	{"move": "flip", "card": "7C"}
ff87b1dffccc4cc36eea3e4d32f15301	1	5	{"move": "flip", "card": "9C"}
ff87b1dffccc4cc36eea3e4d32f15301	1	6	{"move": "flip", "card": "6C"}
ff87b1dffccc4cc36eea3e4d32f15301	1	7	{"move": "flip", "card": "6D"}
ff87b1dffccc4cc36eea3e4d32f15301	1	8	{"move": "flip", "card": "9H"}
ff87b1dffccc4cc36eea3e4d32f15301	1	9	{"move": "flip", "card": "AH"}
ff87b1dffccc4cc36eea3e4d32f15301	1	10	{"move": "flip", "card": "3D"}
ff87b1dffccc4cc36eea3e4d32f15301	1	11	{"move": "flip", "card": "5H"}
ff87b1dffccc4cc36eea3e4d32f15301	1	12	{"move": "flip", "card": "10H"}
ff87b1dffccc4cc36eea3e4d32f15301	1	13	{"move": "flip", "card": "7S"}
ff87b1dffccc4cc36eea3e4d32f15301	1	14	{"move": "flip", "card": "KD"}
ff87b1dffccc4cc36eea3e4d32f15301	1	15	{"move": "flip", "card": "KH"}
ff87b1dffccc4cc36eea3e4d32f15301	1	16	{"move": "keep"}
ff87b1dffccc4cc36eea3e4d32f15301	1	17	{"move": "flip", "card": "2H"}
ff87b1dffccc4cc36eea3e4d32f15301	1	18	{"move": "keep"}
ff87b1dffccc4cc36eea3e4d32f15301	1	19	{"move": "flip", "card": "10D"}
ff87b1dffccc4cc36eea3e4d32f15301	1	20	{"move": "keep"}
ff87b1dffccc4cc36eea3e4d32f15301	1	21	{"move": "flip", "card": "3S"}
ff87b1dffccc4cc36eea3e4d32f15301	1	22	{"move": "keep"}
ff87b1dffccc4cc36eea3e4d32f15301	1	23	{"move": "flip", "card": "9S"}
ff87b1dffccc4cc36eea3e4d32f15301	1	24	{"move": "keep"}
ff87b1dffccc4cc36eea3e4d32f15301	1	25	{"move": "flip", "card": "JC"}
ff87b1dffccc4cc36eea3e4d32f15301	1	26	{"move": "keep"}
ff87b1dffccc4cc36eea3e4d32f15301	1	27	{"move": "flip", "card": "QS"}
ff87b1dffccc4cc36eea3e4d32f15301	1	28	{"move": "keep"}
ff87b1dffccc4cc36eea3e4d32f15301	1	29	{"move": "flip", "card": "9D"}
ff87b1dffccc4cc36eea3e4d32f15301	1	30	{"move": "keep"}
ff87b1dffccc4cc36eea3e4d32f15301	1	31	{"move": "flip", "card": "5S"}
ff87b1dffccc4cc36eea3e4d32f15301	1	32	{"move": "keep"}
ff87b1dffccc4cc36eea3e4d32f15301	1	33	{"move": "flip", "card": "5D"}
ff87b1dffccc4cc36eea3e4d32f15301	1	34	{"move": "keep"}
ff87b1dffccc4cc36eea3e4d32f15301	1	35	{"move": "flip", "card": "6S"}
ff87b1dffccc4cc36eea3e4d32f15301	1	36	{"move": "keep"}
ff87b1dffccc4cc36eea3e4d32f15301	1	37	{"move": "keep"}
ff87b1dffccc4cc36eea3e4d32f15301	1	38	{"move": "flip", "card": "JS"}
ff87b1dffccc4cc36eea3e4d32f15301	1	39	{"move": "keep"}
ff87b1dffccc4cc36eea3e4d32f15301	1	40	{"move": "flip", "card": "AD"}
ff87b1dffccc4cc36eea3e4d32f15301	1	41	{"move": "keep"}
ff87b1dffccc4cc36eea3e4d32f15301	1	42	{"move": "keep"}
ff87b1dffccc4cc36eea3e4d32f15301	1	43	{"move": "flip", "card": "4S"}
ff87b1dffccc4cc36eea3e4d32f15301	1	44	{"move": "flip", "card": "8S"}
ff87b1dffccc4cc36eea3e4d32f15301	1	45	{"move": "flip", "card": "KC"}
ff87b1dffccc4cc36eea3e4d32f15301	1	46	{"move": "flip", "card": "3C"}
ff87b1dffccc4cc36eea3e4d32f15301	1	47	{"move": "flip", "card": "2D"}
ff87b1dffccc4cc36eea3e4d32f15301	1	48	{"move": "invite", "to": 0}
6b031be582e916133fd47a98ff8ab01b	1	0	{"move": "red", "card": "10D"}
6b031be582e916133fd47a98ff8ab01b	1	1	{"move": "black", "card": "5C"}
6b031be582e916133fd47a98ff8ab01b	1	2	{"move": "lower", "card": "3C"}
6b031be582e916133fd47a98ff8ab01b	1	3	{"move": "higher", "card": "9H"}
6b031be582e916133fd47a98ff8ab01b	1	4	{"move": "outside", "card": "3S"}
6b031be582e916133fd47a98ff8ab01b	1	5	{"move": "outside", "card": "JS"}
1d9eebd300ddd4fc0e3c857d94b8aa7e	1	0	{"move": "red", "card": "9S"}
1d9eebd300ddd4fc0e3c857d94b8aa7e	1	1	{"move": "red", "card": "AD"}
1d9eebd300ddd4fc0e3c857d94b8aa7e	1	2	{"move": "lower", "card": "2S"}
1d9eebd300ddd4fc0e3c857d94b8aa7e	1	3	{"move": "inside", "card": "5C"}
1d9eebd300ddd4fc0e3c857d94b8aa7e	1	4	{"move": "hearts", "card": "10H"}
c7955b072ce9b57d4c3b28ca59e7a1b2	1	0	{"move": "red", "card": "5C"}
c7955b072ce9b57d4c3b28ca59e7a1b2	1	1	{"move": "red", "card": "QH"}
c7955b072ce9b57d4c3b28ca59e7a1b2	1	2	{"move": "higher", "card": "3H"}
c7955b072ce9b57d4c3b28ca59e7a1b2	1	3	{"move": "higher", "card": "KD"}
c7955b072ce9b57d4c3b28ca59e7a1b2	1	4	{"move": "inside", "card": "10C"}
c7955b072ce9b57d4c3b28ca59e7a1b2	1	5	{"move": "inside", "card": "AD"}
c7955b072ce9b57d4c3b28ca59e7a1b2	1	6	{"move": "hearts", "card": "10S"}
c7955b072ce9b57d4c3b28ca59e7a1b2	1	7	{"move": "hearts", "card": "JC"}
c7955b072ce9b57d4c3b28ca59e7a1b2	1	8	{"move": "flip", "card": "5D"}
c7955b072ce9b57d4c3b28ca59e7a1b2	1	9	{"move": "give", "to": 1}
c7955b072ce9b57d4c3b28ca59e7a1b2	1	10	{"move": "give", "to": 0}
\.
COPY public.ride_the_bus (format) FROM stdin;
3
\.
COPY public.rooms (id, code, state, revision, number, version, idle_since, ancestors) FROM stdin;
4c87631d8a0345f53d3f9b4ad41c6bfd	\N	{"format": 2, "id": "4c87631d8a0345f53d3f9b4ad41c6bfd", "access": {"device": "3befb451bf12d9087ded7d733d50ff83b62afa42b7d5cf0a2a1b30898dd797f4", "is": "OnePhone"}, "settings": {"rules": ["family", {"aces": "low", "edge": "either", "odds": "set", "tie": "lose", "fourth": "suit"}]}, "people": [{"id": 0, "name": "Zo\\u00eb", "control": {"device": "3befb451bf12d9087ded7d733d50ff83b62afa42b7d5cf0a2a1b30898dd797f4", "is": "Phone"}, "face": "cat"}, {"id": 1, "name": "B\\u00f6 \\ud83d\\ude8c", "control": {"device": "3befb451bf12d9087ded7d733d50ff83b62afa42b7d5cf0a2a1b30898dd797f4", "is": "Phone"}, "face": "bear", "arrival": 1}, {"id": 2, "name": "Robo", "control": {"level": "hard", "is": "Computer"}, "face": "rabbit", "arrival": 2}], "phase": {"game": null, "seats": [0, 1, 2], "is": "Playing"}, "arrivals": 3, "number": 1}	1798589531723794	1	6	0	1798589531709811 1798589531688466 1798589531673266 1798589531659521 1798589531642837 1798589531624304 1798589531611164 
b65529cbdcd76e483359651e3f3ec88d	ZMKTPZ	{"format": 2, "id": "b65529cbdcd76e483359651e3f3ec88d", "access": {"code": "ZMKTPZ", "owner": 0, "is": "Shared"}, "settings": {"rules": ["family", {"aces": "low", "edge": "either", "odds": "set", "tie": "lose", "fourth": "suit"}], "at_once": false}, "people": [{"id": 0, "name": "Zo\\u00eb", "control": {"device": "2ac6545fa8ea6d6bd8d3cb37b5be06bd5b91a375d3b71b08fe8ec73dbea63d95", "is": "Phone"}, "face": "cat"}, {"id": 1, "name": "B\\u00f6 \\ud83d\\ude8c", "control": {"device": "9f29ad9c5be031481bab68b8967f6f4e3ac6cb76a25ae79b7f91687d4dfdd216", "is": "Phone"}, "face": "bear", "arrival": 1}, {"id": 2, "name": "O'Cy", "control": {"device": "18308ee9ff9f024bff8139259c56193f0b0e5da423575d04e6292542d48ea6a4", "is": "Phone"}, "face": "rabbit", "arrival": 2}], "phase": {"game": null, "seats": [0, 1, 2], "is": "Playing"}, "arrivals": 3, "number": 1}	1798589531579033	1	6	0	1798589531559115 1798589531541992 1798589531523231 1798589531505205 1798589531483915 1798589531453808 1798589531443300 1798589531431758 1798589531411295 1798589531379479 1798589531351840 
d440b25aac55a520861dcc348404380d	\N	{"format": 2, "id": "d440b25aac55a520861dcc348404380d", "access": {"device": "8b91ea83e80e3be6f35339aa92e154fa9d797ce2851841797fb992a65f32b9c7", "is": "OnePhone"}, "settings": {"rules": ["classic", {"aces": "high", "edge": "outside", "odds": "set", "unit": "points", "penalties": "rising", "bus_limit": 3, "order": "rounds", "pyramid": 3, "tie": "lose", "fourth": "suit", "give": false, "row_values": "single", "tiebreak": "low-card", "bus": "questions", "bus_length": 5, "bus_cost": "flat", "hands": "open", "opening": "four", "hand_size": 5, "two_rows": false, "who_rides": "usual", "co_driver": false}]}, "people": [{"id": 0, "name": "Zo\\u00eb", "control": {"device": "8b91ea83e80e3be6f35339aa92e154fa9d797ce2851841797fb992a65f32b9c7", "is": "Phone"}, "face": "cat"}, {"id": 1, "name": "B\\u00f6 \\ud83d\\ude8c", "control": {"device": "8b91ea83e80e3be6f35339aa92e154fa9d797ce2851841797fb992a65f32b9c7", "is": "Phone"}, "face": "bear", "arrival": 1}], "phase": {"game": null, "seats": [0, 1], "is": "Playing"}, "arrivals": 2, "number": 1}	1798589533330320	1	16	0	1798589533316105 1798589533300714 1798589533287231 1798589533274453 1798589533261024 1798589533244164 1798589533226505 1798589533209482 1798589533195299 1798589533124459 1798589533108516 1798589533095142 1798589533081133 1798589533068249 1798589533054293 1798589533038805 1798589533021844 
f8cddc3a920a57af517d007617a8314d	\N	{"format": 2, "id": "f8cddc3a920a57af517d007617a8314d", "access": {"device": "9a3d7915b58422f60dceeb0292d4d5525b3ca454681c1ac6c695b099e15143df", "is": "OnePhone"}, "settings": {"rules": ["party", {"aces": "high", "edge": "outside", "odds": "set", "unit": "sips", "penalties": "rising", "bus_limit": 5, "order": "players", "pyramid": 0, "tie": "lose", "fourth": "suit", "give": false, "row_values": "single", "tiebreak": "low-card", "bus": "pictures", "bus_length": 5, "bus_cost": "flat", "hands": "open", "opening": "four", "hand_size": 5, "two_rows": false, "who_rides": "usual", "co_driver": false}]}, "people": [{"id": 0, "name": "Zo\\u00eb", "control": {"device": "9a3d7915b58422f60dceeb0292d4d5525b3ca454681c1ac6c695b099e15143df", "is": "Phone"}, "face": "cat"}, {"id": 1, "name": "B\\u00f6 \\ud83d\\ude8c", "control": {"device": "9a3d7915b58422f60dceeb0292d4d5525b3ca454681c1ac6c695b099e15143df", "is": "Phone"}, "face": "bear", "arrival": 1}, {"id": 2, "name": "Robo", "control": {"level": "hard", "is": "Computer"}, "face": "rabbit", "arrival": 2}], "phase": {"game": null, "seats": [0, 1, 2], "is": "Playing"}, "arrivals": 3, "number": 1}	1798589533890475	1	12	0	1798589533873002 1798589533853654 1798589533834258 1798589533820930 1798589533807153 1798589533789458 1798589533771835 1798589533755065 1798589533737221 1798589533722492 1798589533710212 1798589533697118 1798589533682652 
1e3fdfb9fd6c449fa4c9fb280759d418	BMZMXW	{"format": 2, "id": "1e3fdfb9fd6c449fa4c9fb280759d418", "access": {"code": "BMZMXW", "owner": 0, "is": "Shared"}, "settings": {"rules": ["party", {"aces": "low", "edge": "same", "odds": "set", "unit": "sips", "penalties": "rising", "bus_limit": 5, "order": "players", "pyramid": 0, "tie": "lose", "fourth": "suit", "give": false, "row_values": "single", "tiebreak": "low-card", "bus": "questions", "bus_length": 5, "bus_cost": "flat", "hands": "open", "opening": "four", "hand_size": 5, "two_rows": false, "who_rides": "usual", "co_driver": false}], "at_once": false}, "people": [{"id": 0, "name": "Zo\\u00eb", "control": {"device": "a35b3743362a595947fc890a9a84442ceaf3d80bf072cf4e9a839ebd0796f53b", "is": "Phone"}, "face": "cat"}, {"id": 1, "name": "B\\u00f6 \\ud83d\\ude8c", "control": {"device": "75864c22af1785e025052548821f9cb63077e9462ec047daadbcf45434b92b9f", "is": "Phone"}, "face": "bear", "arrival": 1}, {"id": 2, "name": "O'Cy", "control": {"device": "d16cd7cbddd575b5e50a8190362dbcda144cc9da07677bcc78383005dc1b99d9", "is": "Phone"}, "face": "rabbit", "arrival": 2}], "phase": {"game": null, "seats": [0, 1, 2], "is": "Playing"}, "arrivals": 3, "number": 1}	1798589530832293	1	5	0	1798589530797303 1798589530749678 1798589530729392 1798589530711171 1798589530327402 1798589530305942 1798589530286947 1798589530242271 1798589530102826 1798589530066637 1798589529796164 
f36603a9ef9cb29d43255900a65fb802	\N	{"format": 2, "id": "f36603a9ef9cb29d43255900a65fb802", "access": {"device": "e1e5293ca0f190b40ff110a0b42dc5ddd4953286a87f7feea753ac6f56aaf72d", "is": "OnePhone"}, "settings": {"rules": ["party", {"aces": "low", "edge": "same", "odds": "set", "unit": "sips", "penalties": "rising", "bus_limit": 5, "order": "players", "pyramid": 0, "tie": "lose", "fourth": "suit", "give": false, "row_values": "single", "tiebreak": "low-card", "bus": "questions", "bus_length": 5, "bus_cost": "flat", "hands": "open", "opening": "four", "hand_size": 5, "two_rows": false, "who_rides": "usual", "co_driver": false}]}, "people": [{"id": 0, "name": "Zo\\u00eb", "control": {"device": "e1e5293ca0f190b40ff110a0b42dc5ddd4953286a87f7feea753ac6f56aaf72d", "is": "Phone"}, "face": "cat"}, {"id": 1, "name": "B\\u00f6 \\ud83d\\ude8c", "control": {"device": "e1e5293ca0f190b40ff110a0b42dc5ddd4953286a87f7feea753ac6f56aaf72d", "is": "Phone"}, "face": "bear", "arrival": 1}], "phase": {"game": null, "seats": [0, 1], "is": "Playing"}, "arrivals": 2, "number": 1}	1798589531021660	1	5	0	1798589531002010 1798589530984171 1798589530965082 1798589530940732 1798589530908500 1798589530885860 
299439f9f5863fde87406f9b0306b414	KJTXHP	{"format": 2, "id": "299439f9f5863fde87406f9b0306b414", "access": {"code": "KJTXHP", "owner": 0, "is": "Shared"}, "settings": {"rules": ["busfahrer", {"aces": "high", "edge": "wrong", "odds": "set", "unit": "sips", "penalties": "rising", "bus_limit": 5, "order": "rounds", "pyramid": 4, "tie": "lose", "fourth": "have", "give": true, "row_values": "double", "tiebreak": "high-card", "bus": "higher-lower", "bus_length": 5, "bus_cost": "position", "hands": "open", "opening": "four", "hand_size": 5, "two_rows": false, "who_rides": "usual", "co_driver": false}], "at_once": false}, "people": [{"id": 0, "name": "Zo\\u00eb", "control": {"device": "3d3fa0f886e7e22b1b1e912a739bf04b19790cad19b723e1b54a14508edd52dd", "is": "Phone"}, "face": "cat"}, {"id": 1, "name": "B\\u00f6 \\ud83d\\ude8c", "control": {"device": "b3e730b5b1e1d389c3c8637695fde3ccd7189c25c69016b86434e954f6f58100", "is": "Phone"}, "face": "bear", "arrival": 1}, {"id": 2, "name": "O'Cy", "control": {"device": "39e1e4f6ebd3bd18573d638d124df98bb62c609ce5debe92113413592e8304a6", "is": "Phone"}, "face": "rabbit", "arrival": 2}], "phase": {"game": null, "seats": [0, 1, 2], "is": "Playing"}, "arrivals": 3, "number": 1}	1798589531262787	1	2	0	1798589531234430 1798589531206659 1798589531182951 1798589531159439 1798589531120149 1798589531070770 1798589531042256 
cb92d97df3b0e6485e52d642c4f88a95	\N	{"format": 2, "id": "cb92d97df3b0e6485e52d642c4f88a95", "access": {"device": "e5c693dfced0595f5236b5001338957c6c6e2883d02fd365277baf488c98915d", "is": "OnePhone"}, "settings": {"rules": ["busfahrer", {"aces": "high", "edge": "wrong", "odds": "set", "unit": "sips", "penalties": "rising", "bus_limit": 5, "order": "rounds", "pyramid": 4, "tie": "lose", "fourth": "have", "give": true, "row_values": "double", "tiebreak": "high-card", "bus": "higher-lower", "bus_length": 5, "bus_cost": "position", "hands": "open", "opening": "four", "hand_size": 5, "two_rows": false, "who_rides": "usual", "co_driver": false}]}, "people": [{"id": 0, "name": "Zo\\u00eb", "control": {"device": "e5c693dfced0595f5236b5001338957c6c6e2883d02fd365277baf488c98915d", "is": "Phone"}, "face": "cat"}, {"id": 1, "name": "B\\u00f6 \\ud83d\\ude8c", "control": {"device": "e5c693dfced0595f5236b5001338957c6c6e2883d02fd365277baf488c98915d", "is": "Phone"}, "face": "bear", "arrival": 1}], "phase": {"game": null, "seats": [0, 1], "is": "Playing"}, "arrivals": 2, "number": 1}	1798589531328459	1	1	0	1798589531313194 1798589531299848 
49a5773c0b620b60125a32b6db5125f3	CBKMMK	{"format": 2, "id": "49a5773c0b620b60125a32b6db5125f3", "access": {"code": "CBKMMK", "owner": 0, "is": "Shared"}, "settings": {"rules": ["bussen", {"aces": "high", "edge": "same", "odds": "set", "unit": "sips", "penalties": "flat", "bus_limit": 5, "order": "rounds", "pyramid": 3, "tie": "same", "fourth": "have", "give": false, "row_values": "single", "tiebreak": "low-card", "bus": "higher-lower", "bus_length": 5, "bus_cost": "position", "hands": "open", "opening": "four", "hand_size": 5, "two_rows": false, "who_rides": "usual", "co_driver": false}], "at_once": false}, "people": [{"id": 0, "name": "Zo\\u00eb", "control": {"device": "f118bc0cd5e9ca9dbc44f1e651714e5cf867c28603a59857af4ada5bc68bdc0b", "is": "Phone"}, "face": "cat"}, {"id": 1, "name": "B\\u00f6 \\ud83d\\ude8c", "control": {"device": "f52ac350806015bd1a1727f2bcaa1a7934f919ee9cf7edca61f5670787f4dc4c", "is": "Phone"}, "face": "bear", "arrival": 1}, {"id": 2, "name": "O'Cy", "control": {"device": "f682f49a16b995f21be45e3547f5653782b2572ba54228e5bffa846400c6127e", "is": "Phone"}, "face": "rabbit", "arrival": 2}], "phase": {"game": null, "seats": [0, 1, 2], "is": "Playing"}, "arrivals": 3, "number": 1}	1798589532218743	1	15	0	1798589532201300 1798589532170055 1798589532149560 1798589532125533 1798589532093670 1798589532066306 1798589532039669 1798589532013629 1798589531990024 1798589531967505 1798589531940123 1798589531921333 1798589531898260 1798589531868719 1798589531853444 1798589531835930 1798589531822818 1798589531801741 1798589531778913 1798589531766041 
970197d537a36c597e141433da0fc8f8	\N	{"format": 2, "id": "970197d537a36c597e141433da0fc8f8", "access": {"device": "bfd89c00f72fd21106e7a7f7276d2df3a22505bdc549cf06edc2a8be8ee579a5", "is": "OnePhone"}, "settings": {"rules": ["bussen", {"aces": "high", "edge": "same", "odds": "set", "unit": "sips", "penalties": "flat", "bus_limit": 5, "order": "rounds", "pyramid": 3, "tie": "same", "fourth": "have", "give": false, "row_values": "single", "tiebreak": "low-card", "bus": "higher-lower", "bus_length": 5, "bus_cost": "position", "hands": "open", "opening": "four", "hand_size": 5, "two_rows": false, "who_rides": "usual", "co_driver": false}]}, "people": [{"id": 0, "name": "Zo\\u00eb", "control": {"device": "bfd89c00f72fd21106e7a7f7276d2df3a22505bdc549cf06edc2a8be8ee579a5", "is": "Phone"}, "face": "cat"}, {"id": 1, "name": "B\\u00f6 \\ud83d\\ude8c", "control": {"device": "bfd89c00f72fd21106e7a7f7276d2df3a22505bdc549cf06edc2a8be8ee579a5", "is": "Phone"}, "face": "bear", "arrival": 1}], "phase": {"game": null, "seats": [0, 1], "is": "Playing"}, "arrivals": 2, "number": 1}	1798589532499986	1	10	0	1798589532469525 1798589532426748 1798589532409516 1798589532388457 1798589532357261 1798589532340363 1798589532324260 1798589532310059 1798589532293444 1798589532276288 1798589532253594 
892e85c68624f062786f6ada51fddef4	MRKXXJ	{"format": 2, "id": "892e85c68624f062786f6ada51fddef4", "access": {"code": "MRKXXJ", "owner": 0, "is": "Shared"}, "settings": {"rules": ["bussen", {"aces": "low", "edge": "same", "odds": "set", "unit": "sips", "penalties": "flat", "bus_limit": 5, "order": "rounds", "pyramid": 5, "tie": "same", "fourth": "have", "give": false, "row_values": "single", "tiebreak": "low-card", "bus": "higher-lower", "bus_length": 5, "bus_cost": "position", "hands": "open", "opening": "four", "hand_size": 5, "two_rows": false, "who_rides": "usual", "co_driver": false}], "at_once": false}, "people": [{"id": 0, "name": "Zo\\u00eb", "control": {"device": "4629a201f33f72101259f48dc97520c2fa3c188d67eb46d004e2ee68e7c7e214", "is": "Phone"}, "face": "cat"}, {"id": 1, "name": "B\\u00f6 \\ud83d\\ude8c", "control": {"device": "08c31342eb29cd57e5173f97c20bc4f14bc1d20e32c8d4f72956e8341adca357", "is": "Phone"}, "face": "bear", "arrival": 1}, {"id": 2, "name": "O'Cy", "control": {"device": "c3ab50f2ea06da3080763cdd69d09e8cd168f2817aa9b908285013eff67ac732", "is": "Phone"}, "face": "rabbit", "arrival": 2}], "arrivals": 3}	1798589534810950	0	-1	0	1798589534794555 1798589534763577 1798589534724633 1798589534712474 1798589534700490 
09d40dd5a4a3792998d37f64e0da7c60	TJPCTK	{"format": 2, "id": "09d40dd5a4a3792998d37f64e0da7c60", "access": {"code": "TJPCTK", "owner": 0, "is": "Shared"}, "settings": {"rules": ["classic", {"aces": "high", "edge": "outside", "odds": "set", "unit": "points", "penalties": "rising", "bus_limit": 3, "order": "rounds", "pyramid": 3, "tie": "lose", "fourth": "suit", "give": false, "row_values": "single", "tiebreak": "low-card", "bus": "questions", "bus_length": 5, "bus_cost": "flat", "hands": "open", "opening": "four", "hand_size": 5, "two_rows": false, "who_rides": "usual", "co_driver": false}], "at_once": false}, "people": [{"id": 0, "name": "Zo\\u00eb", "control": {"device": "944395968c4d4453d636ea66163cca9b2c4d272e940db97dbb91512d3ca23003", "is": "Phone"}, "face": "cat"}, {"id": 1, "name": "B\\u00f6 \\ud83d\\ude8c", "control": {"device": "86eae3edabd3235a3d89c5b2921c4256054f59939f443626058766a2a544c4de", "is": "Phone"}, "face": "bear", "arrival": 1}, {"id": 2, "name": "O'Cy", "control": {"device": "deccd1be0efc6f37664259c377019b658ee88c0d4710dd3b3e3767f4a9b1706a", "is": "Phone"}, "face": "rabbit", "arrival": 2}], "phase": {"game": null, "seats": [0, 1, 2], "is": "Playing"}, "arrivals": 3, "number": 1}	1798589532990897	1	22	0	1798589532975609 1798589532960457 1798589532945794 1798589532931570 1798589532916093 1798589532902756 1798589532887454 1798589532872033 1798589532858414 1798589532845924 1798589532831130 1798589532816118 1798589532802126 1798589532789105 1798589532773413 1798589532760026 1798589532743762 1798589532724785 1798589532704464 1798589532692058 
6b031be582e916133fd47a98ff8ab01b	\N	{"format": 2, "id": "6b031be582e916133fd47a98ff8ab01b", "access": {"device": "07301a1709231d81a1f2d12014304a9e481b8f7a05e5c7b5a8714eb8cfc6495a", "is": "OnePhone"}, "settings": {"rules": ["classic", {"aces": "high", "edge": "outside", "odds": "set", "unit": "points", "penalties": "rising", "bus_limit": 3, "order": "rounds", "pyramid": 5, "tie": "lose", "fourth": "suit", "give": false, "row_values": "single", "tiebreak": "low-card", "bus": "questions", "bus_length": 5, "bus_cost": "flat", "hands": "open", "opening": "four", "hand_size": 5, "two_rows": false, "who_rides": "usual", "co_driver": false}]}, "people": [{"id": 0, "name": "Ada", "control": {"device": "07301a1709231d81a1f2d12014304a9e481b8f7a05e5c7b5a8714eb8cfc6495a", "is": "Phone"}, "face": "cat", "token_hash": "085a25463d9466c3bd56969f817397ed23ccbde65177aec2d5cb16151762d5e2"}, {"id": 1, "name": "Robo", "control": {"level": "hard", "is": "Computer"}, "arrival": 1}], "phase": {"game": null, "seats": [0, 1], "is": "Playing"}, "arrivals": 2, "number": 1}	1798589539993745	1	6	0	1798589539990376 1798589539985874 1798589539982150 
1d9eebd300ddd4fc0e3c857d94b8aa7e	\N	{"format": 2, "id": "1d9eebd300ddd4fc0e3c857d94b8aa7e", "access": {"device": "9f81d478092fe1f9c95ef602021e6f258d19237590c082ae00d04b760fbdbe72", "is": "OnePhone"}, "settings": {"rules": ["party", {"aces": "high", "edge": "outside", "odds": "set", "unit": "sips", "penalties": "rising", "bus_limit": null, "order": "players", "pyramid": 0, "tie": "lose", "fourth": "suit", "give": false, "row_values": "single", "tiebreak": "low-card", "bus": "questions", "bus_length": 5, "bus_cost": "flat", "hands": "open", "opening": "four", "hand_size": 5, "two_rows": false, "who_rides": "usual", "co_driver": false}]}, "people": [{"id": 0, "name": "Zo\\u00eb", "control": {"device": "9f81d478092fe1f9c95ef602021e6f258d19237590c082ae00d04b760fbdbe72", "is": "Phone"}, "face": "cat"}], "phase": {"game": null, "seats": [0], "seen": 5, "is": "Playing"}, "arrivals": 1, "number": 1}	1798589540135920	1	5	0	1798589540117179 1798589540100436 1798589540083980 1798589540066923 1798589540046545 1798589540026908 1798589540009848 
a8a2cc88e3caef304385374caba560e1	TTTMHX	{"format": 2, "id": "a8a2cc88e3caef304385374caba560e1", "access": {"code": "TTTMHX", "owner": 0, "is": "Shared"}, "settings": {"rules": ["party", {"aces": "high", "edge": "outside", "odds": "set", "unit": "sips", "penalties": "rising", "bus_limit": 5, "order": "players", "pyramid": 0, "tie": "lose", "fourth": "suit", "give": false, "row_values": "single", "tiebreak": "low-card", "bus": "pictures", "bus_length": 5, "bus_cost": "flat", "hands": "open", "opening": "four", "hand_size": 5, "two_rows": false, "who_rides": "usual", "co_driver": false}], "at_once": false}, "people": [{"id": 0, "name": "Zo\\u00eb", "control": {"device": "b0e1a3bc32f3ce02d6b9295fdd11a088d65700e9c81c52ff1c362f909b17f051", "is": "Phone"}, "face": "cat"}, {"id": 1, "name": "B\\u00f6 \\ud83d\\ude8c", "control": {"device": "642e27848e09123e5a485ffc7912ccb84d04fdef105c39e22aafbcff8317fb26", "is": "Phone"}, "face": "bear", "arrival": 1}, {"id": 2, "name": "O'Cy", "control": {"device": "58258774f4e05867b20a54b8c68850d94de24bf89de44c1f627bd0af4cdb1466", "is": "Phone"}, "face": "rabbit", "arrival": 2}], "phase": {"game": null, "seats": [0, 1, 2], "step": {"is_taking_sides": true}, "is": "Playing"}, "arrivals": 3, "number": 1}	1798589533643067	1	12	0	1798589533627531 1798589533612732 1798589533598378 1798589533586617 1798589533574956 1798589533559338 1798589533539974 1798589533520534 1798589533506743 1798589533484825 1798589533468252 1798589533448668 1798589533435456 1798589533422895 1798589533400694 1798589533377909 1798589533365336 1798589533351805 
cc336ff0c1f0d522b2cc252a62f1282c	PHWKTB	{"format": 2, "id": "cc336ff0c1f0d522b2cc252a62f1282c", "access": {"code": "PHWKTB", "owner": 0, "is": "Shared"}, "settings": {"rules": ["party", {"aces": "high", "edge": "outside", "odds": "set", "unit": "sips", "penalties": "rising", "bus_limit": 3, "order": "players", "pyramid": 0, "tie": "lose", "fourth": "suit", "give": false, "row_values": "single", "tiebreak": "low-card", "bus": "questions", "bus_length": 5, "bus_cost": "flat", "hands": "open", "opening": "four", "hand_size": 5, "two_rows": false, "who_rides": "usual", "co_driver": false}], "at_once": false}, "people": [{"id": 0, "name": "Zo\\u00eb", "control": {"device": "0698558b4f2b7ac524d13ace2115e07ac8d5572f4d9b5ea1214d0111e01bcb05", "is": "Phone"}, "face": "cat"}, {"id": 1, "name": "B\\u00f6 \\ud83d\\ude8c", "control": {"device": "8ff024ada2bd7941ffd058d9f74126b22449c2075b1c128221911037f52e7c3c", "is": "Phone"}, "face": "bear", "arrival": 1}, {"id": 2, "name": "O'Cy", "control": {"device": "8c8921427f2a3f8ebf11c5715d5eeee4d88762bffa83242f07740665d0433ebf", "is": "Phone"}, "face": "rabbit", "arrival": 2}], "phase": {"game": null, "seats": [0, 1, 2], "seen": 12, "sides": {"0": "no", "1": "no"}, "is": "Playing"}, "arrivals": 3, "number": 1}	1798589534426454	1	20	0	1798589534408018 1798589534388191 1798589534367264 1798589534345821 1798589534327184 1798589534306317 1798589534286769 1798589534253682 1798589534230372 1798589534210061 1798589534183613 1798589534171928 1798589534159239 1798589534146626 1798589534135251 1798589534121504 1798589534107265 1798589534093383 1798589534077407 1798589534059571 
904910fb04e7d1dfb9c66b64e7fc56b7	\N	{"format": 2, "id": "904910fb04e7d1dfb9c66b64e7fc56b7", "access": {"device": "e2ddeb798ab736c3da4f6e2a897b050f315ba95533afc900d62e526e8f01cff6", "is": "OnePhone"}, "settings": {"rules": ["party", {"aces": "high", "edge": "outside", "odds": "set", "unit": "sips", "penalties": "rising", "bus_limit": 3, "order": "players", "pyramid": 0, "tie": "lose", "fourth": "suit", "give": false, "row_values": "single", "tiebreak": "low-card", "bus": "questions", "bus_length": 5, "bus_cost": "flat", "hands": "open", "opening": "four", "hand_size": 5, "two_rows": false, "who_rides": "usual", "co_driver": false}]}, "people": [{"id": 0, "name": "Zo\\u00eb", "control": {"device": "e2ddeb798ab736c3da4f6e2a897b050f315ba95533afc900d62e526e8f01cff6", "is": "Phone"}, "face": "cat"}, {"id": 1, "name": "B\\u00f6 \\ud83d\\ude8c", "control": {"device": "e2ddeb798ab736c3da4f6e2a897b050f315ba95533afc900d62e526e8f01cff6", "is": "Phone"}, "face": "bear", "arrival": 1}], "phase": {"game": null, "seats": [0, 1], "is": "Playing"}, "arrivals": 2, "number": 1}	1798589534682070	1	12	0	1798589534667302 1798589534655214 1798589534643081 1798589534629585 1798589534617101 1798589534601905 1798589534586671 1798589534573138 1798589534557530 1798589534536838 1798589534517643 1798589534483206 1798589534459459 
6903075b8bc8b8ffa60d4a083bd40cfc	BJWCXC	{"format": 2, "id": "6903075b8bc8b8ffa60d4a083bd40cfc", "access": {"code": "BJWCXC", "owner": 0, "requests": [{"device": "2dd879ddd8f9b642c1032e9744a3cca5c9c7803bfe2b4d70bc4eb3fd4a4448a4", "person": 0}], "is": "Shared"}, "settings": {"rules": ["party", {"aces": "high", "edge": "outside", "odds": "set", "unit": "sips", "penalties": "rising", "bus_limit": 5, "order": "players", "pyramid": 0, "tie": "lose", "fourth": "suit", "give": false, "row_values": "single", "tiebreak": "low-card", "bus": "questions", "bus_length": 5, "bus_cost": "flat", "hands": "open", "opening": "four", "hand_size": 5, "two_rows": false, "who_rides": "usual", "co_driver": false}], "at_once": false}, "people": [{"id": 0, "name": "Zo\\u00eb", "control": {"device": "acb2fd4432a2bc2a32289c76b76a069dcf65151e9c7ff77462717a14c859d14b", "is": "Phone"}, "face": "cat"}, {"id": 1, "name": "B\\u00f6 \\ud83d\\ude8c", "control": {"device": "7d25997f4e2cd578bde1852b85a5584aa47e0398de8d97fbf88df0ad845f23c8", "is": "Phone"}, "face": "bear", "arrival": 1}, {"id": 2, "name": "O'Cy", "control": {"device": "9cb7d48b09343ceeee926d0c0d60ec9993622664c529efeee025bf31f3044552", "is": "Phone"}, "face": "rabbit", "arrival": 2}], "phase": {"game": null, "seats": [0, 1, 2], "is": "Playing"}, "arrivals": 3, "number": 1}	1798589536108970	1	0	0	1798589536090546 1798589536078280 1798589536065960 1798589536039107 1798589536003570 1798589535985807 
fbddf46821488cdf610c3c2e9b4fd6c5	HZKMTR	{"format": 2, "id": "fbddf46821488cdf610c3c2e9b4fd6c5", "access": {"code": "HZKMTR", "owner": 0, "is": "Shared"}, "settings": {"rules": ["party", {"aces": "high", "edge": "outside", "odds": "set", "unit": "sips", "penalties": "rising", "bus_limit": 5, "order": "players", "pyramid": 0, "tie": "lose", "fourth": "suit", "give": false, "row_values": "single", "tiebreak": "low-card", "bus": "questions", "bus_length": 5, "bus_cost": "flat", "hands": "open", "opening": "four", "hand_size": 5, "two_rows": false, "who_rides": "usual", "co_driver": false}], "at_once": false}, "people": [{"id": 0, "name": "Zo\\u00eb", "control": {"device": "b2db6839e40bc864037b03d500bcd09de9e9c62eaed4120699b96bc4c611d306", "is": "Phone"}, "face": "cat"}, {"id": 1, "name": "B\\u00f6 \\ud83d\\ude8c", "control": {"device": "525947727c477b3a3378681536eb2cb7c30fd18ea6f457f8b2a1bf876a708173", "is": "Phone"}, "face": "bear", "arrival": 1}, {"id": 2, "name": "O'Cy", "control": {"device": "3c5a4d266b78a1bcd7807733a2a2c4dd1d8e1856ae1557fe47b247a05daeef8d", "is": "Phone"}, "face": "rabbit", "arrival": 2}], "phase": {"game": null, "seats": [0, 1, 2], "step": {"guesses": {"1": "red"}}, "is": "Playing"}, "arrivals": 3, "number": 1}	1798589536337956	1	0	0	1798589536323688 1798589536297423 1798589536279506 1798589536254155 1798589536207172 1798589536183874 
1340bb8d2257284751e421dd86b1114e	BPHXKZ	{"format": 2, "id": "1340bb8d2257284751e421dd86b1114e", "access": {"code": "BPHXKZ", "owner": 0, "locked": true, "is": "Shared"}, "settings": {"rules": ["party", {"aces": "high", "edge": "outside", "odds": "set", "unit": "sips", "penalties": "rising", "bus_limit": 5, "order": "players", "pyramid": 0, "tie": "lose", "fourth": "suit", "give": false, "row_values": "single", "tiebreak": "low-card", "bus": "questions", "bus_length": 5, "bus_cost": "flat", "hands": "open", "opening": "four", "hand_size": 5, "two_rows": false, "who_rides": "usual", "co_driver": false}], "at_once": false}, "people": [{"id": 0, "name": "Zo\\u00eb", "control": {"device": "9c89fe0e64a5eb22e3a1b94c9db2e3325d54f55c6fac7aace4186d869b9e4ec0", "is": "Phone"}, "face": "cat"}, {"id": 1, "name": "Bea", "control": {"device": "779f40b32f2b4d039ff485bcbf33ca0c12e8e569ad3823d3a7239f0adcd81b7d", "is": "Phone"}, "face": "bear", "arrival": 1}, {"id": 2, "name": "O'Cy", "control": {"was": {"device": "ede153f0a729259111ddfecd930acbeb322fb9e75fdac7c138d5fd5de0fcbc86", "is": "Phone"}, "is_barred": true, "is": "Left"}, "face": "rabbit", "arrival": 2}, {"id": 3, "name": "Dee", "control": {"device": "37b7d3ca7a8db8cffbcf7c8ea58459274f91de801ac838ad6e73e7e37cb3988a", "is": "Phone"}, "face": "frog", "arrival": 3}], "phase": {"game": null, "seats": [0, 1, 2, 3], "is": "Playing"}, "notices": [{"device": "ede153f0a729259111ddfecd930acbeb322fb9e75fdac7c138d5fd5de0fcbc86", "kind": "removed"}], "arrivals": 4, "number": 1}	1798589536603876	1	4	0	1798589536577748 1798589536558389 1798589536537685 1798589536516471 1798589536502323 1798589536486347 1798589536471285 1798589536457216 1798589536428875 1798589536375539 1798589536357801 
f9a6e71e79d866ab3b0aca641e2ec497	BMBBPB	{"format": 2, "id": "f9a6e71e79d866ab3b0aca641e2ec497", "access": {"code": "BMBBPB", "owner": 0, "is": "Shared"}, "settings": {"rules": ["party", {"aces": "high", "edge": "outside", "odds": "set", "unit": "sips", "penalties": "rising", "bus_limit": 3, "order": "players", "pyramid": 0, "tie": "lose", "fourth": "suit", "give": false, "row_values": "single", "tiebreak": "low-card", "bus": "questions", "bus_length": 5, "bus_cost": "flat", "hands": "open", "opening": "four", "hand_size": 5, "two_rows": false, "who_rides": "usual", "co_driver": false}], "at_once": false}, "people": [{"id": 0, "name": "Zo\\u00eb", "control": {"device": "e91541c58464d0930d84714fabca443ecd35210b78adbe59cd95266bb234b94f", "is": "Phone"}, "face": "cat"}, {"id": 1, "name": "B\\u00f6 \\ud83d\\ude8c", "control": {"device": "96d3c38e9820d1ad6bd45e713ed49f8c0c5f959511e97b5f571b04aa662ce742", "is": "Phone"}, "face": "bear", "arrival": 1}, {"id": 2, "name": "O'Cy", "control": {"device": "f98a98cff74ace3d8fb075180e1ceddd76b3df605a83d1c2d4ba5078697047ba", "is": "Phone"}, "face": "rabbit", "arrival": 2}], "phase": {"game": null, "seats": [0, 1, 2], "is": "Playing"}, "evening": {"games": 2, "totals": {"0": {"tickets": 3, "penalties": 14, "feats": {"streak": 1, "longest_shot": 27, "surest_miss": 60}, "track_record": {"wrong_in_a_row": 2, "walks": 2, "sides": {"made": 2, "right": 1}}}, "1": {"tickets": 5, "penalties": 16, "feats": {"rides": 1, "streak": 4, "longest_shot": 27, "surest_miss": 84}, "track_record": {"wrong_in_a_row": 1, "rides": 1, "escapes": 1, "walks": 1, "sides": {"made": 1, "right": 1}, "always_against": [0, 2]}}, "2": {"tickets": 2, "penalties": 13, "feats": {"rides": 1, "streak": 3, "longest_shot": 27, "surest_miss": 76}, "track_record": {"wrong_in_a_row": 1, "rides": 1, "near_misses": 2, "walks": 1, "sides": {"made": 1}, "always_against": [0, 1]}}}}, "arrivals": 3, "number": 3}	1798589535933925	3	3	0	1798589535907378 1798589535879954 1798589535865275 1798589535847276 1798589535832723 1798589535818103 1798589535798518 1798589535783927 1798589535771031 1798589535755859 1798589535741420 1798589535725194 1798589535698535 1798589535668358 1798589535633072 1798589535585347 1798589535552825 1798589535540346 1798589535525878 1798589535502044 
2b70eca4fb7fd0585cd32790262e47dd	TJZMJC	{"format": 2, "id": "2b70eca4fb7fd0585cd32790262e47dd", "access": {"code": "TJZMJC", "owner": 0, "is": "Shared"}, "settings": {"rules": ["party", {"aces": "high", "edge": "outside", "odds": "set", "unit": "sips", "penalties": "rising", "bus_limit": 5, "order": "players", "pyramid": 0, "tie": "lose", "fourth": "suit", "give": false, "row_values": "single", "tiebreak": "low-card", "bus": "questions", "bus_length": 5, "bus_cost": "flat", "hands": "open", "opening": "four", "hand_size": 5, "two_rows": false, "who_rides": "usual", "co_driver": false}], "at_once": true}, "people": [{"id": 0, "name": "Zo\\u00eb", "control": {"device": "3a1f2e70fbaa270964bd6342ba9562a66e1c7b8f2a4dcf719d0a1772529b1979", "is": "Phone"}, "face": "cat"}, {"id": 1, "name": "B\\u00f6 \\ud83d\\ude8c", "control": {"device": "3fa91d74a1ba3f1a200bef6f65005d6d0b4672d19515d7c37ac6de91034dd3f8", "is": "Phone"}, "face": "bear", "arrival": 1}, {"id": 2, "name": "O'Cy", "control": {"device": "37491c522d0fbc1c0d60cc8e77e34765617b520f4a87d75008610935fd712d48", "is": "Phone"}, "face": "rabbit", "arrival": 2}], "phase": {"game": null, "seats": [0, 1, 2], "step": {"seals": [{"seat": 1, "moves": [{"move": "black"}], "is_complete": true, "proxies": [null]}]}, "is": "Playing"}, "arrivals": 3, "number": 1}	1798589536776339	1	0	0	1798589536762074 1798589536748789 1798589536735767 1798589536710676 1798589536664617 1798589536637472 
3b6ea40d206168469ac76770651d7bb1	MJZKZB	{"format": 2, "id": "3b6ea40d206168469ac76770651d7bb1", "access": {"code": "MJZKZB", "owner": 0, "is": "Shared"}, "settings": {"rules": ["hop-off", {"aces": "high", "edge": "outside", "odds": "set", "order": "players", "tie": "lose", "trips": 5, "jackpot": 16}], "at_once": false}, "people": [{"id": 0, "name": "Zo\\u00eb", "control": {"device": "e55501e7bd358a149b096f734fe1049723f06d7a8990c96bbd48e20324a764b3", "is": "Phone"}, "face": "cat"}, {"id": 1, "name": "B\\u00f6 \\ud83d\\ude8c", "control": {"device": "6caeb80407a24f030e7d1c921910f2e3d062b50f53b709d482ec2c113b859687", "is": "Phone"}, "face": "bear", "arrival": 1}, {"id": 2, "name": "O'Cy", "control": {"device": "d8fa7d5d5a864b766420e2bb722af55c9f938f01f7df76b74e72a79db0bda77f", "is": "Phone"}, "face": "rabbit", "arrival": 2}], "phase": {"game": null, "seats": [0, 1, 2], "is": "Playing"}, "arrivals": 3, "number": 1}	1798589536904196	1	2	0	1798589536890074 1798589536870392 1798589536860925 1798589536850665 1798589536834525 1798589536804370 1798589536792012 
79d47ac7b67ce66713ab25ac8f0f179c	\N	{"format": 2, "id": "79d47ac7b67ce66713ab25ac8f0f179c", "access": {"device": "3e6f787359a1ae05a8092f6839f786ddd3af1b68a4c7d4227d504acb0d4072fd", "is": "OnePhone"}, "settings": {"rules": ["hop-off", {"aces": "high", "edge": "outside", "odds": "set", "order": "players", "tie": "lose", "trips": 10, "jackpot": 16}]}, "people": [{"id": 0, "name": "Player 1", "control": {"device": "3e6f787359a1ae05a8092f6839f786ddd3af1b68a4c7d4227d504acb0d4072fd", "is": "Phone"}, "face": "cat"}], "phase": {"game": null, "seats": [0], "is": "Playing"}, "arrivals": 1, "number": 1}	1798589536960667	1	3	0	1798589536947968 1798589536936852 1798589536922288 
18cad4fb3ba2ec7e7d13394326dff70b	ZXXTWB	{"format": 2, "id": "18cad4fb3ba2ec7e7d13394326dff70b", "access": {"code": "ZXXTWB", "owner": 0, "is": "Shared"}, "settings": {"rules": ["party", {"aces": "high", "edge": "outside", "odds": "set", "unit": "sips", "penalties": "rising", "bus_limit": 5, "order": "players", "pyramid": 0, "tie": "lose", "fourth": "suit", "give": false, "row_values": "single", "tiebreak": "low-card", "bus": "questions", "bus_length": 5, "bus_cost": "flat", "hands": "open", "opening": "four", "hand_size": 5, "two_rows": false, "who_rides": "usual", "co_driver": false}], "at_once": false}, "people": [{"id": 0, "name": "Zo\\u00eb", "control": {"device": "8dd0fb1a8c1f3ac14138825a7007749eb81f51efd741bdf16349fb4c821ccc0b", "is": "Phone"}, "face": "cat"}, {"id": 1, "name": "B\\u00f6 \\ud83d\\ude8c", "control": {"device": "39feea6ce0ccc88d3ee4edd5bf2c60175843deda5e56c7cfeb861054f367bfa6", "is": "Phone"}, "face": "bear", "arrival": 1}, {"id": 2, "name": "O'Cy", "control": {"device": "39480f2c98ec37f878450120fd52f2229fa8c5c70cfa740602dc92f96f9fe0f7", "is": "Phone"}, "face": "rabbit", "arrival": 2}], "phase": {"game": null, "seats": [0, 1, 2], "step": {"seals": [{"seat": 2, "is_complete": true, "side": "yes"}], "is_taking_sides": true}, "seen": 12, "is": "Playing"}, "arrivals": 3, "number": 1}	1798589537894401	1	12	0	1798589537876736 1798589537851205 1798589537830086 1798589537808172 1798589537793210 1798589537779328 1798589537764574 1798589537751108 1798589537737147 1798589537723305 1798589537705913 1798589537689125 1798589537675786 1798589537662185 1798589537644069 1798589537632004 1798589537609078 1798589537576457 1798589537565347 
57fe689fb099147ceefbe91c19c0211e	TRCMXP	{"format": 2, "id": "57fe689fb099147ceefbe91c19c0211e", "access": {"code": "TRCMXP", "owner": 0, "is": "Shared"}, "settings": {"rules": ["party", {"aces": "high", "edge": "outside", "odds": "set", "unit": "sips", "penalties": "rising", "bus_limit": 3, "order": "players", "pyramid": 0, "tie": "lose", "fourth": "suit", "give": false, "row_values": "single", "tiebreak": "low-card", "bus": "questions", "bus_length": 5, "bus_cost": "flat", "hands": "open", "opening": "four", "hand_size": 5, "two_rows": false, "who_rides": "usual", "co_driver": false}], "at_once": false}, "people": [{"id": 0, "name": "Zo\\u00eb", "control": {"device": "e3fc1c5360b356f951de020f3fae1293e8c8e2b31172c0474507eeb384790a94", "is": "Phone"}, "face": "octopus"}, {"id": 1, "name": "B\\u00f6 \\ud83d\\ude8c", "control": {"device": "3dc637e14e28e7af3131a15ec3c8e21fb423b8568b19bf5f407edeef0c8db57b", "is": "Phone"}, "face": "bear", "sip_limit": 0, "arrival": 1}, {"id": 2, "name": "O'Cy", "control": {"device": "9693acb127053eab94d354d39b4518302a32bd911c2553201367ec54d64768df", "is": "Phone"}, "face": "rabbit", "arrival": 2}], "phase": {"is": "Podium"}, "evening": {"games": 1, "totals": {"0": {"tickets": 3, "feats": {"streak": 4, "longest_shot": 27}, "track_record": {"right_in_a_row": 4, "walks": 1, "sides": {"made": 1, "right": 1}}}, "1": {"tickets": 2, "penalties": 7, "feats": {"streak": 1, "surest_miss": 71}, "track_record": {"wrong_in_a_row": 1, "walks": 1, "sides": {"made": 1, "right": 1}}}, "2": {"penalties": 11, "feats": {"rides": 1, "streak": 3, "longest_shot": 50, "surest_miss": 68}, "track_record": {"wrong_in_a_row": 1, "rides": 1, "near_misses": 1, "always_against": [0, 1]}}}}, "arrivals": 3, "number": 1}	1798589537524343	1	-1	0	1798589537503994 1798589537488441 1798589537467627 1798589537451317 1798589537432908 1798589537406181 1798589537383568 1798589537361589 1798589537342965 1798589537314217 1798589537299866 1798589537282450 1798589537262685 1798589537248737 1798589537234609 1798589537220232 1798589537205524 1798589537186434 1798589537170178 1798589537154390 
394d60d8272dfe9a94d11a2c082b324d	BKZMBR	{"format": 2, "id": "394d60d8272dfe9a94d11a2c082b324d", "access": {"code": "BKZMBR", "owner": 0, "is": "Shared"}, "settings": {"rules": ["party", {"aces": "high", "edge": "outside", "odds": "set", "unit": "sips", "penalties": "rising", "bus_limit": 5, "order": "players", "pyramid": 0, "tie": "lose", "fourth": "suit", "give": false, "row_values": "single", "tiebreak": "low-card", "bus": "questions", "bus_length": 5, "bus_cost": "flat", "hands": "open", "opening": "four", "hand_size": 5, "two_rows": false, "who_rides": "usual", "co_driver": false}], "at_once": false}, "people": [{"id": 0, "name": "Zo\\u00eb", "control": {"device": "47a56853719b6b0523ebb778f81df09552cb6e29bf5351d8f0082593a58097d9", "is": "Phone"}, "face": "cat"}, {"id": 1, "name": "B\\u00f6 \\ud83d\\ude8c", "control": {"device": "497a8bdbfaf9f5fb4c40be458103a2d7db0dbaed53587fabf9955bbe78b3fcc6", "is": "Phone"}, "face": "bear", "arrival": 1}, {"id": 2, "name": "O'Cy", "control": {"device": "1d44e7071889f7d8e160946196724cade2742a65016d9f609b4fe483a7d707da", "is": "Phone"}, "face": "rabbit", "arrival": 2}], "phase": {"game": null, "seats": [0, 1, 2], "seen": 23, "sides": {"1": "no", "2": "no"}, "is": "Playing"}, "evening": {"tour": {"length": 3, "chosen": ["party", {"aces": "high", "edge": "outside", "odds": "set", "unit": "sips", "penalties": "rising", "bus_limit": 5, "order": "players", "pyramid": 0, "tie": "lose", "fourth": "suit", "give": false, "row_values": "single", "tiebreak": "low-card", "bus": "questions", "bus_length": 5, "bus_cost": "flat", "hands": "open", "opening": "four", "hand_size": 5, "two_rows": false, "who_rides": "usual", "co_driver": false}]}}, "arrivals": 3, "number": 1}	1798589538439718	1	23	0	1798589538414709 1798589538392547 1798589538375989 1798589538357488 1798589538339620 1798589538326757 1798589538313723 1798589538300387 1798589538285946 1798589538269325 1798589538256439 1798589538245806 1798589538226009 1798589538200695 1798589538175235 1798589538156697 1798589538139729 1798589538123185 1798589538110822 1798589538099819 
88a6ddf5205a0c7733214365e8e14b1e	KKHZTC	{"format": 2, "id": "88a6ddf5205a0c7733214365e8e14b1e", "access": {"code": "KKHZTC", "owner": 0, "is": "Shared"}, "settings": {"rules": ["irish-poker", {"aces": "high", "edge": "outside", "odds": "set", "unit": "sips", "penalties": "rising", "bus_limit": 5, "order": "rounds", "pyramid": 0, "tie": "lose", "fourth": "suit", "give": true, "row_values": "single", "tiebreak": "low-card", "bus": "none", "bus_length": 5, "bus_cost": "flat", "hands": "open", "opening": "four", "hand_size": 5, "two_rows": true, "who_rides": "usual", "co_driver": false}], "at_once": false}, "people": [{"id": 0, "name": "Zo\\u00eb", "control": {"device": "a2551e9400896f5d9879f58916b0d251cbba4936b004f7341b6dcc7990fc046a", "is": "Phone"}, "face": "cat"}, {"id": 1, "name": "B\\u00f6 \\ud83d\\ude8c", "control": {"device": "42129c39be68f708d435673cd3d474d15fa943575f6a6cc29daf612f4be7412a", "is": "Phone"}, "face": "bear", "arrival": 1}, {"id": 2, "name": "O'Cy", "control": {"device": "a1f56a4b25f17bbf7c9fd7a7cd35e7dd4d2e5f1057c379f38ee2c0cb5a03aa2a", "is": "Phone"}, "face": "rabbit", "arrival": 2}], "phase": {"game": null, "seats": [0, 1, 2], "is": "Playing"}, "arrivals": 3, "number": 1}	1798589538978764	1	21	0	1798589538952041 1798589538934468 1798589538916664 1798589538900371 1798589538884481 1798589538868393 1798589538852891 1798589538837451 1798589538819452 1798589538804802 1798589538790325 1798589538774732 1798589538758957 1798589538743888 1798589538729378 1798589538713421 1798589538700323 1798589538685584 1798589538662140 1798589538645655 
c7955b072ce9b57d4c3b28ca59e7a1b2	\N	{"format": 2, "id": "c7955b072ce9b57d4c3b28ca59e7a1b2", "access": {"device": "3f2ed304a26bed13fd120faab03f95994430f6be80ebbe852f9e523c0d672bb9", "is": "OnePhone"}, "settings": {"rules": ["bluff", {"aces": "high", "edge": "outside", "odds": "set", "unit": "sips", "penalties": "flat", "bus_limit": 5, "order": "together", "pyramid": 4, "tie": "lose", "fourth": "suit", "give": false, "row_values": "single", "tiebreak": "low-card", "bus": "questions", "bus_length": 5, "bus_cost": "flat", "hands": "hidden", "opening": "four", "hand_size": 5, "two_rows": false, "who_rides": "usual", "co_driver": false}]}, "people": [{"id": 0, "name": "Ada", "control": {"device": "3f2ed304a26bed13fd120faab03f95994430f6be80ebbe852f9e523c0d672bb9", "is": "Phone"}, "face": "cat", "token_hash": "a706528cfaa872cc622149eb8c01769b304db2517f8e49fee721cad9b2207cc4"}, {"id": 1, "name": "Bo", "control": {"device": "3f2ed304a26bed13fd120faab03f95994430f6be80ebbe852f9e523c0d672bb9", "is": "Phone"}, "face": "bear", "arrival": 1, "token_hash": "cd1c4034bf0d03cbd7a4c4b14a09d31a5350ece1a9669e6a4c2e5e686c0db94a"}], "phase": {"game": null, "seats": [0, 1], "is": "Playing"}, "arrivals": 2, "number": 1}	1798589540204405	1	11	0	1798589540200492 1798589540196630 1798589540193153 1798589540189083 1798589540184207 1798589540178820 1798589540165714 1798589540161171 1798589540157469 1798589540152029 1798589540145517 
ff87b1dffccc4cc36eea3e4d32f15301	WMPXHM	{"format": 2, "id": "ff87b1dffccc4cc36eea3e4d32f15301", "access": {"code": "WMPXHM", "owner": 0, "is": "Shared"}, "settings": {"rules": ["classic", {"aces": "high", "edge": "outside", "odds": "set", "unit": "points", "penalties": "rising", "bus_limit": null, "order": "rounds", "pyramid": 5, "tie": "lose", "fourth": "suit", "give": false, "row_values": "single", "tiebreak": "low-card", "bus": "gauntlet", "bus_length": 5, "bus_cost": "flat", "hands": "open", "opening": "deal", "hand_size": 5, "two_rows": false, "who_rides": "usual", "co_driver": true}], "at_once": false}, "people": [{"id": 0, "name": "Zo\\u00eb", "control": {"device": "f31fa028ad83104625481137ae085c9f2151b5ac77c3d111d2f1eb6885a6badc", "is": "Phone"}, "face": "cat"}, {"id": 1, "name": "B\\u00f6 \\ud83d\\ude8c", "control": {"device": "2662983205278e0f4af3ca91a94cfb03f6c99dd4924c8ca10f5710b506bab40c", "is": "Phone"}, "face": "bear", "arrival": 1}, {"id": 2, "name": "O'Cy", "control": {"device": "7ffe149293b475eeb1c708a136acadca02accb134a5b7c4359cbd6db8ea9fdce", "is": "Phone"}, "face": "rabbit", "arrival": 2}], "phase": {"game": null, "seats": [0, 1, 2], "seen": 49, "sides": {"1": "no"}, "is": "Playing"}, "arrivals": 3, "number": 1}	1798589539827343	1	49	0	1798589539801963 1798589539787757 1798589539771631 1798589539758031 1798589539742194 1798589539726975 1798589539712727 1798589539693126 1798589539678837 1798589539666171 1798589539648472 1798589539631979 1798589539615115 1798589539600089 1798589539584818 1798589539566023 1798589539551995 1798589539537566 1798589539524126 1798589539512117 
7bf4f86a94d1946965958999632da36b	\N	{"format": 2, "id": "7bf4f86a94d1946965958999632da36b", "access": {"device": "7c77efc5b9e75c68b0b814f801987b61e978299f05a546a7e088db83b63821ca", "is": "OnePhone"}, "settings": {"rules": ["classic", {"aces": "low", "edge": "outside", "odds": "set", "unit": "points", "penalties": "rising", "bus_limit": null, "order": "rounds", "pyramid": 5, "tie": "lose", "fourth": "suit", "give": false, "row_values": "single", "tiebreak": "low-card", "bus": "questions", "bus_length": 5, "bus_cost": "flat", "hands": "open", "opening": "four", "hand_size": 5, "two_rows": false, "who_rides": "usual", "co_driver": false}]}, "people": [{"id": 0, "name": "Player 1", "control": {"device": "7c77efc5b9e75c68b0b814f801987b61e978299f05a546a7e088db83b63821ca", "is": "Phone"}, "face": "cat"}, {"id": 1, "name": "Player 2", "control": {"device": "7c77efc5b9e75c68b0b814f801987b61e978299f05a546a7e088db83b63821ca", "is": "Phone"}, "face": "bear", "arrival": 1}, {"id": 2, "name": "Player 3", "control": {"device": "7c77efc5b9e75c68b0b814f801987b61e978299f05a546a7e088db83b63821ca", "is": "Phone"}, "face": "rabbit", "arrival": 2}], "arrivals": 3}	1798589539863156	0	-1	0	
39c1beae0aa2fba4c789bd3c88217331	\N	{"format": 2, "id": "39c1beae0aa2fba4c789bd3c88217331", "access": {"device": "7bfea61408b95653da11522ba83513160f5946552eedb865bbb177776df1e8d3", "is": "OnePhone"}, "settings": {"rules": ["classic", {"aces": "low", "edge": "outside", "odds": "set", "unit": "points", "penalties": "rising", "bus_limit": null, "order": "rounds", "pyramid": 4, "tie": "lose", "fourth": "suit", "give": false, "row_values": "single", "tiebreak": "low-card", "bus": "questions", "bus_length": 5, "bus_cost": "flat", "hands": "open", "opening": "four", "hand_size": 5, "two_rows": false, "who_rides": "usual", "co_driver": false}]}, "people": [{"id": 0, "name": "Zo\\u00eb", "control": {"device": "7bfea61408b95653da11522ba83513160f5946552eedb865bbb177776df1e8d3", "is": "Phone"}, "face": "cat"}, {"id": 1, "name": "B\\u00f6 \\ud83d\\ude8c", "control": {"device": "7bfea61408b95653da11522ba83513160f5946552eedb865bbb177776df1e8d3", "is": "Phone"}, "face": "bear", "arrival": 1}, {"id": 2, "name": "O'Cy", "control": {"device": "7bfea61408b95653da11522ba83513160f5946552eedb865bbb177776df1e8d3", "is": "Phone"}, "face": "rabbit", "arrival": 2}], "phase": {"game": null, "seats": [0, 1, 2], "is": "Playing"}, "arrivals": 3, "number": 1}	1798589539937368	1	0	0	1798589539922781 
\.
COPY public.uptime (seconds) FROM stdin;
0
\.
ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_pkey PRIMARY KEY (room, number);
ALTER TABLE ONLY public.moves
    ADD CONSTRAINT moves_pkey PRIMARY KEY (room, number, version);
ALTER TABLE ONLY public.rooms
    ADD CONSTRAINT rooms_code_key UNIQUE (code);
ALTER TABLE ONLY public.rooms
    ADD CONSTRAINT rooms_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.uptime
    ADD CONSTRAINT uptime_pkey PRIMARY KEY (seconds);
CREATE INDEX rooms_by_age ON public.rooms USING btree (idle_since);
CREATE TRIGGER notify_room AFTER DELETE OR UPDATE ON public.rooms FOR EACH ROW EXECUTE FUNCTION public.notify_room();
ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_room_fkey FOREIGN KEY (room) REFERENCES public.rooms(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.moves
    ADD CONSTRAINT moves_room_number_fkey FOREIGN KEY (room, number) REFERENCES public.games(room, number) ON DELETE CASCADE;
