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
    data text NOT NULL,
    revision integer NOT NULL,
    number integer NOT NULL,
    version integer NOT NULL,
    saved_at bigint NOT NULL
);
COPY public.games (room, number, header) FROM stdin;
6e61b486885fb4339e57e1feaf62f170	1	{"format": 1, "game": "party", "rules": {"aces": "low", "edge": "same", "odds": "set", "unit": "sips", "penalties": "rising", "bus_limit": 5, "order": "players", "pyramid": 0, "tie": "lose", "fourth": "suit", "give": false, "row_values": "single", "tiebreak": "low-card", "bus": "questions", "bus_length": 5, "bus_cost": "flat"}, "players": [{"name": "Zo\\u00eb"}, {"name": "B\\u00f6 \\ud83d\\ude8c"}, {"name": "O'Cy"}], "names": ["Zo\\u00eb", "B\\u00f6 \\ud83d\\ude8c", "O'Cy"]}
e94ef287713509c23290e7537a950d38	1	{"format": 1, "game": "party", "rules": {"aces": "low", "edge": "same", "odds": "set", "unit": "sips", "penalties": "rising", "bus_limit": 5, "order": "players", "pyramid": 0, "tie": "lose", "fourth": "suit", "give": false, "row_values": "single", "tiebreak": "low-card", "bus": "questions", "bus_length": 5, "bus_cost": "flat"}, "players": [{"name": "Zo\\u00eb"}, {"name": "B\\u00f6 \\ud83d\\ude8c"}], "names": ["Zo\\u00eb", "B\\u00f6 \\ud83d\\ude8c"]}
9929f60601c19df28ce37c71e735237d	1	{"format": 1, "game": "busfahrer", "rules": {"aces": "high", "edge": "wrong", "odds": "set", "unit": "sips", "penalties": "rising", "bus_limit": 5, "order": "rounds", "pyramid": 4, "tie": "lose", "fourth": "have", "give": true, "row_values": "double", "tiebreak": "high-card", "bus": "higher-lower", "bus_length": 5, "bus_cost": "position"}, "players": [{"name": "Zo\\u00eb"}, {"name": "B\\u00f6 \\ud83d\\ude8c"}, {"name": "O'Cy"}], "names": ["Zo\\u00eb", "B\\u00f6 \\ud83d\\ude8c", "O'Cy"]}
5aac7fab4a72f100dd2e55be802381ef	1	{"format": 1, "game": "busfahrer", "rules": {"aces": "high", "edge": "wrong", "odds": "set", "unit": "sips", "penalties": "rising", "bus_limit": 5, "order": "rounds", "pyramid": 4, "tie": "lose", "fourth": "have", "give": true, "row_values": "double", "tiebreak": "high-card", "bus": "higher-lower", "bus_length": 5, "bus_cost": "position"}, "players": [{"name": "Zo\\u00eb"}, {"name": "B\\u00f6 \\ud83d\\ude8c"}], "names": ["Zo\\u00eb", "B\\u00f6 \\ud83d\\ude8c"]}
b9e56fc4ffca845c80ba5675d58cc57e	1	{"format": 1, "game": "family", "rules": {"aces": "low", "edge": "either", "odds": "set", "tie": "lose", "fourth": "suit"}, "players": [{"name": "Zo\\u00eb"}, {"name": "B\\u00f6 \\ud83d\\ude8c"}, {"name": "O'Cy"}], "names": ["Zo\\u00eb", "B\\u00f6 \\ud83d\\ude8c", "O'Cy"]}
3babefab3e49ea5c688adfb99109e561	1	{"format": 1, "game": "family", "rules": {"aces": "low", "edge": "either", "odds": "set", "tie": "lose", "fourth": "suit"}, "players": [{"name": "Zo\\u00eb"}, {"name": "B\\u00f6 \\ud83d\\ude8c"}, {"name": "Robo", "cpu": "hard"}], "names": ["Zo\\u00eb", "B\\u00f6 \\ud83d\\ude8c", "Robo"]}
67feea17a7e6c6384e28a4ff874ffd23	1	{"format": 1, "game": "bussen", "rules": {"aces": "high", "edge": "same", "odds": "set", "unit": "sips", "penalties": "flat", "bus_limit": 5, "order": "rounds", "pyramid": 3, "tie": "same", "fourth": "have", "give": false, "row_values": "single", "tiebreak": "low-card", "bus": "higher-lower", "bus_length": 5, "bus_cost": "position"}, "players": [{"name": "Zo\\u00eb"}, {"name": "B\\u00f6 \\ud83d\\ude8c"}, {"name": "O'Cy"}], "names": ["Zo\\u00eb", "B\\u00f6 \\ud83d\\ude8c", "O'Cy"]}
e4cca309a2c3277812949ae8b3ea533d	1	{"format": 1, "game": "bussen", "rules": {"aces": "high", "edge": "same", "odds": "set", "unit": "sips", "penalties": "flat", "bus_limit": 5, "order": "rounds", "pyramid": 3, "tie": "same", "fourth": "have", "give": false, "row_values": "single", "tiebreak": "low-card", "bus": "higher-lower", "bus_length": 5, "bus_cost": "position"}, "players": [{"name": "Zo\\u00eb"}, {"name": "B\\u00f6 \\ud83d\\ude8c"}], "names": ["Zo\\u00eb", "B\\u00f6 \\ud83d\\ude8c"]}
8a551d1aa7f0bc29249420a8f1cadd35	1	{"format": 1, "game": "classic", "rules": {"aces": "high", "edge": "outside", "odds": "set", "unit": "points", "penalties": "rising", "bus_limit": 3, "order": "rounds", "pyramid": 3, "tie": "lose", "fourth": "suit", "give": false, "row_values": "single", "tiebreak": "low-card", "bus": "questions", "bus_length": 5, "bus_cost": "flat"}, "players": [{"name": "Zo\\u00eb"}, {"name": "B\\u00f6 \\ud83d\\ude8c"}, {"name": "O'Cy"}], "names": ["Zo\\u00eb", "B\\u00f6 \\ud83d\\ude8c", "O'Cy"]}
76303650a380335628830544f10bbb8e	1	{"format": 1, "game": "classic", "rules": {"aces": "high", "edge": "outside", "odds": "set", "unit": "points", "penalties": "rising", "bus_limit": 3, "order": "rounds", "pyramid": 3, "tie": "lose", "fourth": "suit", "give": false, "row_values": "single", "tiebreak": "low-card", "bus": "questions", "bus_length": 5, "bus_cost": "flat"}, "players": [{"name": "Zo\\u00eb"}, {"name": "B\\u00f6 \\ud83d\\ude8c"}], "names": ["Zo\\u00eb", "B\\u00f6 \\ud83d\\ude8c"]}
a79ae02131e23134b0c142041bcd2b41	1	{"format": 1, "game": "party", "rules": {"aces": "high", "edge": "outside", "odds": "set", "unit": "sips", "penalties": "rising", "bus_limit": 5, "order": "players", "pyramid": 0, "tie": "lose", "fourth": "suit", "give": false, "row_values": "single", "tiebreak": "low-card", "bus": "pictures", "bus_length": 5, "bus_cost": "flat"}, "players": [{"name": "Zo\\u00eb"}, {"name": "B\\u00f6 \\ud83d\\ude8c"}, {"name": "O'Cy"}], "names": ["Zo\\u00eb", "B\\u00f6 \\ud83d\\ude8c", "O'Cy"]}
3038be29877bc344ce79ba7746e689a5	1	{"format": 1, "game": "party", "rules": {"aces": "high", "edge": "outside", "odds": "set", "unit": "sips", "penalties": "rising", "bus_limit": 5, "order": "players", "pyramid": 0, "tie": "lose", "fourth": "suit", "give": false, "row_values": "single", "tiebreak": "low-card", "bus": "pictures", "bus_length": 5, "bus_cost": "flat"}, "players": [{"name": "Zo\\u00eb"}, {"name": "B\\u00f6 \\ud83d\\ude8c"}, {"name": "Robo", "cpu": "hard"}], "names": ["Zo\\u00eb", "B\\u00f6 \\ud83d\\ude8c", "Robo"]}
32a1c9b450d5aee2f49b12bda909b221	1	{"format": 1, "game": "party", "rules": {"aces": "high", "edge": "outside", "odds": "set", "unit": "sips", "penalties": "rising", "bus_limit": 3, "order": "players", "pyramid": 0, "tie": "lose", "fourth": "suit", "give": false, "row_values": "single", "tiebreak": "low-card", "bus": "questions", "bus_length": 5, "bus_cost": "flat"}, "players": [{"name": "Zo\\u00eb"}, {"name": "B\\u00f6 \\ud83d\\ude8c"}, {"name": "O'Cy"}], "names": ["Zo\\u00eb", "B\\u00f6 \\ud83d\\ude8c", "O'Cy"]}
c4fcdae16d42fa97c0020f799b7bc9ce	1	{"format": 1, "game": "party", "rules": {"aces": "high", "edge": "outside", "odds": "set", "unit": "sips", "penalties": "rising", "bus_limit": 3, "order": "players", "pyramid": 0, "tie": "lose", "fourth": "suit", "give": false, "row_values": "single", "tiebreak": "low-card", "bus": "questions", "bus_length": 5, "bus_cost": "flat"}, "players": [{"name": "Zo\\u00eb"}, {"name": "B\\u00f6 \\ud83d\\ude8c"}], "names": ["Zo\\u00eb", "B\\u00f6 \\ud83d\\ude8c"]}
0185782a27a6968a674a33fa7b78f67b	1	{"format": 1, "game": "party", "rules": {"aces": "high", "edge": "outside", "odds": "set", "unit": "sips", "penalties": "rising", "bus_limit": 3, "order": "players", "pyramid": 0, "tie": "lose", "fourth": "suit", "give": false, "row_values": "single", "tiebreak": "low-card", "bus": "questions", "bus_length": 5, "bus_cost": "flat"}, "players": [{"name": "Zo\\u00eb"}, {"name": "B\\u00f6 \\ud83d\\ude8c"}, {"name": "O'Cy"}], "names": ["Zo\\u00eb", "B\\u00f6 \\ud83d\\ude8c", "O'Cy"]}
0185782a27a6968a674a33fa7b78f67b	2	{"format": 1, "game": "party", "rules": {"aces": "high", "edge": "outside", "odds": "set", "unit": "sips", "penalties": "rising", "bus_limit": 3, "order": "players", "pyramid": 0, "tie": "lose", "fourth": "suit", "give": false, "row_values": "single", "tiebreak": "low-card", "bus": "questions", "bus_length": 5, "bus_cost": "flat"}, "players": [{"name": "Zo\\u00eb"}, {"name": "B\\u00f6 \\ud83d\\ude8c"}, {"name": "O'Cy"}], "names": ["Zo\\u00eb", "B\\u00f6 \\ud83d\\ude8c", "O'Cy"]}
0185782a27a6968a674a33fa7b78f67b	3	{"format": 1, "game": "party", "rules": {"aces": "high", "edge": "outside", "odds": "set", "unit": "sips", "penalties": "rising", "bus_limit": 3, "order": "players", "pyramid": 0, "tie": "lose", "fourth": "suit", "give": false, "row_values": "single", "tiebreak": "low-card", "bus": "questions", "bus_length": 5, "bus_cost": "flat"}, "players": [{"name": "Zo\\u00eb"}, {"name": "B\\u00f6 \\ud83d\\ude8c"}, {"name": "O'Cy"}], "names": ["Zo\\u00eb", "B\\u00f6 \\ud83d\\ude8c", "O'Cy"]}
1b95d40b1d1dd6ffcc7f25607da95ba3	1	{"format": 1, "game": "party", "rules": {"aces": "high", "edge": "outside", "odds": "set", "unit": "sips", "penalties": "rising", "bus_limit": 5, "order": "players", "pyramid": 0, "tie": "lose", "fourth": "suit", "give": false, "row_values": "single", "tiebreak": "low-card", "bus": "questions", "bus_length": 5, "bus_cost": "flat"}, "players": [{"name": "Zo\\u00eb"}, {"name": "B\\u00f6 \\ud83d\\ude8c"}, {"name": "O'Cy"}], "names": ["Zo\\u00eb", "B\\u00f6 \\ud83d\\ude8c", "O'Cy"]}
2e763885b3993b960e9986cbec5e5689	1	{"format": 1, "game": "party", "rules": {"aces": "high", "edge": "outside", "odds": "set", "unit": "sips", "penalties": "rising", "bus_limit": 5, "order": "players", "pyramid": 0, "tie": "lose", "fourth": "suit", "give": false, "row_values": "single", "tiebreak": "low-card", "bus": "questions", "bus_length": 5, "bus_cost": "flat"}, "players": [{"name": "Zo\\u00eb"}, {"name": "B\\u00f6 \\ud83d\\ude8c"}, {"name": "O'Cy"}], "names": ["Zo\\u00eb", "B\\u00f6 \\ud83d\\ude8c", "O'Cy"]}
86587f732555e1bd568a5c621ee6dddc	1	{"format": 1, "game": "party", "rules": {"aces": "high", "edge": "outside", "odds": "set", "unit": "sips", "penalties": "rising", "bus_limit": 5, "order": "players", "pyramid": 0, "tie": "lose", "fourth": "suit", "give": false, "row_values": "single", "tiebreak": "low-card", "bus": "questions", "bus_length": 5, "bus_cost": "flat"}, "players": [{"name": "Zo\\u00eb"}, {"name": "Bea"}, {"name": "O'Cy"}], "names": ["Zo\\u00eb", "Bea", "O'Cy", "Dee"]}
5a7a382dad09bd97c21bfe1afa5fc6df	1	{"format": 1, "game": "classic", "rules": {"aces": "low", "edge": "outside", "odds": "set", "unit": "points", "penalties": "rising", "bus_limit": null, "order": "rounds", "pyramid": 4, "tie": "lose", "fourth": "suit", "give": false, "row_values": "single", "tiebreak": "low-card", "bus": "questions", "bus_length": 5, "bus_cost": "flat"}, "players": [{"name": "Zo\\u00eb"}, {"name": "B\\u00f6 \\ud83d\\ude8c"}, {"name": "O'Cy"}], "names": ["Zo\\u00eb", "B\\u00f6 \\ud83d\\ude8c", "O'Cy"]}
9dc6a6217933b30f0a43ce1d798a390e	1	{"format": 1, "game": "classic", "rules": {"aces": "high", "edge": "outside", "odds": "set", "unit": "points", "penalties": "rising", "bus_limit": 3, "order": "rounds", "pyramid": 5, "tie": "lose", "fourth": "suit", "give": false, "row_values": "single", "tiebreak": "low-card", "bus": "questions", "bus_length": 5, "bus_cost": "flat"}, "players": [{"name": "Ada"}, {"name": "Robo", "cpu": "hard"}], "names": ["Ada", "Robo"]}
f50f793aac51e02e925dcacc2906c956	1	{"format": 1, "game": "party", "rules": {"aces": "high", "edge": "outside", "odds": "set", "unit": "sips", "penalties": "rising", "bus_limit": null, "order": "players", "pyramid": 0, "tie": "lose", "fourth": "suit", "give": false, "row_values": "single", "tiebreak": "low-card", "bus": "questions", "bus_length": 5, "bus_cost": "flat"}, "players": [{"name": "Zo\\u00eb"}], "names": ["Zo\\u00eb"]}
\.
COPY public.moves (room, number, version, entry) FROM stdin;
6e61b486885fb4339e57e1feaf62f170	1	0	{"move": "red", "card": "AS"}
6e61b486885fb4339e57e1feaf62f170	1	1	{"move": "higher", "card": "KS"}
6e61b486885fb4339e57e1feaf62f170	1	2	{"move": "inside", "card": "3S"}
6e61b486885fb4339e57e1feaf62f170	1	3	{"move": "hearts", "card": "3H"}
6e61b486885fb4339e57e1feaf62f170	1	4	{"move": "red", "card": "4D"}
e94ef287713509c23290e7537a950d38	1	0	{"move": "red", "card": "KC"}
e94ef287713509c23290e7537a950d38	1	1	{"move": "lower", "card": "10C"}
e94ef287713509c23290e7537a950d38	1	2	{"move": "outside", "card": "6S"}
e94ef287713509c23290e7537a950d38	1	3	{"move": "hearts", "card": "JH"}
e94ef287713509c23290e7537a950d38	1	4	{"move": "red", "card": "AC"}
9929f60601c19df28ce37c71e735237d	1	0	{"move": "red", "card": "10D"}
5aac7fab4a72f100dd2e55be802381ef	1	0	{"move": "red", "card": "KS"}
5aac7fab4a72f100dd2e55be802381ef	1	1	{"move": "red", "card": "7H"}
b9e56fc4ffca845c80ba5675d58cc57e	1	0	{"move": "red", "card": "6D"}
b9e56fc4ffca845c80ba5675d58cc57e	1	1	{"move": "higher", "card": "7D"}
b9e56fc4ffca845c80ba5675d58cc57e	1	2	{"move": "outside", "card": "JH"}
b9e56fc4ffca845c80ba5675d58cc57e	1	3	{"move": "clubs", "card": "KS"}
b9e56fc4ffca845c80ba5675d58cc57e	1	4	{"move": "red", "card": "10S"}
b9e56fc4ffca845c80ba5675d58cc57e	1	5	{"move": "red", "card": "AS"}
3babefab3e49ea5c688adfb99109e561	1	0	{"move": "red", "card": "7D"}
3babefab3e49ea5c688adfb99109e561	1	1	{"move": "higher", "card": "10D"}
3babefab3e49ea5c688adfb99109e561	1	2	{"move": "outside", "card": "8H"}
3babefab3e49ea5c688adfb99109e561	1	3	{"move": "red", "card": "QC"}
3babefab3e49ea5c688adfb99109e561	1	4	{"move": "black", "card": "AH"}
3babefab3e49ea5c688adfb99109e561	1	5	{"move": "red", "card": "JD"}
67feea17a7e6c6384e28a4ff874ffd23	1	0	{"move": "red", "card": "6C"}
67feea17a7e6c6384e28a4ff874ffd23	1	1	{"move": "red", "card": "5H"}
67feea17a7e6c6384e28a4ff874ffd23	1	2	{"move": "red", "card": "6D"}
67feea17a7e6c6384e28a4ff874ffd23	1	3	{"move": "higher", "card": "AS"}
67feea17a7e6c6384e28a4ff874ffd23	1	4	{"move": "higher", "card": "2D"}
67feea17a7e6c6384e28a4ff874ffd23	1	5	{"move": "higher", "card": "3D"}
67feea17a7e6c6384e28a4ff874ffd23	1	6	{"move": "inside", "card": "3C"}
67feea17a7e6c6384e28a4ff874ffd23	1	7	{"move": "outside", "card": "7D"}
67feea17a7e6c6384e28a4ff874ffd23	1	8	{"move": "outside", "card": "10S"}
67feea17a7e6c6384e28a4ff874ffd23	1	9	{"move": "new", "card": "KC"}
67feea17a7e6c6384e28a4ff874ffd23	1	10	{"move": "new", "card": "QH"}
67feea17a7e6c6384e28a4ff874ffd23	1	11	{"move": "new", "card": "9D"}
67feea17a7e6c6384e28a4ff874ffd23	1	12	{"move": "flip", "card": "8S"}
67feea17a7e6c6384e28a4ff874ffd23	1	13	{"move": "flip", "card": "JD"}
e4cca309a2c3277812949ae8b3ea533d	1	0	{"move": "red", "card": "6S"}
e4cca309a2c3277812949ae8b3ea533d	1	1	{"move": "red", "card": "QC"}
e4cca309a2c3277812949ae8b3ea533d	1	2	{"move": "higher", "card": "AH"}
e4cca309a2c3277812949ae8b3ea533d	1	3	{"move": "lower", "card": "5D"}
e4cca309a2c3277812949ae8b3ea533d	1	4	{"move": "inside", "card": "4D"}
e4cca309a2c3277812949ae8b3ea533d	1	5	{"move": "inside", "card": "JD"}
e4cca309a2c3277812949ae8b3ea533d	1	6	{"move": "have", "card": "AC"}
e4cca309a2c3277812949ae8b3ea533d	1	7	{"move": "new", "card": "3D"}
e4cca309a2c3277812949ae8b3ea533d	1	8	{"move": "flip", "card": "KC"}
e4cca309a2c3277812949ae8b3ea533d	1	9	{"move": "flip", "card": "3S"}
8a551d1aa7f0bc29249420a8f1cadd35	1	0	{"move": "red", "card": "10D"}
8a551d1aa7f0bc29249420a8f1cadd35	1	1	{"move": "red", "card": "6C"}
8a551d1aa7f0bc29249420a8f1cadd35	1	2	{"move": "red", "card": "JH"}
8a551d1aa7f0bc29249420a8f1cadd35	1	3	{"move": "lower", "card": "8H"}
8a551d1aa7f0bc29249420a8f1cadd35	1	4	{"move": "higher", "card": "3H"}
8a551d1aa7f0bc29249420a8f1cadd35	1	5	{"move": "lower", "card": "9H"}
8a551d1aa7f0bc29249420a8f1cadd35	1	6	{"move": "outside", "card": "5H"}
8a551d1aa7f0bc29249420a8f1cadd35	1	7	{"move": "outside", "card": "4D"}
8a551d1aa7f0bc29249420a8f1cadd35	1	8	{"move": "outside", "card": "AD"}
8a551d1aa7f0bc29249420a8f1cadd35	1	9	{"move": "clubs", "card": "7S"}
8a551d1aa7f0bc29249420a8f1cadd35	1	10	{"move": "spades", "card": "4C"}
8a551d1aa7f0bc29249420a8f1cadd35	1	11	{"move": "clubs", "card": "3C"}
8a551d1aa7f0bc29249420a8f1cadd35	1	12	{"move": "flip", "card": "3S"}
8a551d1aa7f0bc29249420a8f1cadd35	1	13	{"move": "keep"}
8a551d1aa7f0bc29249420a8f1cadd35	1	14	{"move": "keep"}
8a551d1aa7f0bc29249420a8f1cadd35	1	15	{"move": "flip", "card": "JD"}
8a551d1aa7f0bc29249420a8f1cadd35	1	16	{"move": "keep"}
8a551d1aa7f0bc29249420a8f1cadd35	1	17	{"move": "flip", "card": "8S"}
8a551d1aa7f0bc29249420a8f1cadd35	1	18	{"move": "keep"}
8a551d1aa7f0bc29249420a8f1cadd35	1	19	{"move": "flip", "card": "2D"}
8a551d1aa7f0bc29249420a8f1cadd35	1	20	{"move": "flip", "card": "9D"}
8a551d1aa7f0bc29249420a8f1cadd35	1	21	{"move": "keep"}
8a551d1aa7f0bc29249420a8f1cadd35	1	22	{"move": "flip", "card": "QH"}
76303650a380335628830544f10bbb8e	1	0	{"move": "red", "card": "5C"}
76303650a380335628830544f10bbb8e	1	1	{"move": "red", "card": "10S"}
76303650a380335628830544f10bbb8e	1	2	{"move": "higher", "card": "QS"}
76303650a380335628830544f10bbb8e	1	3	{"move": "lower", "card": "3S"}
76303650a380335628830544f10bbb8e	1	4	{"move": "outside", "card": "10D"}
76303650a380335628830544f10bbb8e	1	5	{"move": "outside", "card": "3C"}
76303650a380335628830544f10bbb8e	1	6	{"move": "hearts", "card": "QC"}
76303650a380335628830544f10bbb8e	1	7	{"move": "hearts", "card": "KS"}
76303650a380335628830544f10bbb8e	1	8	{"move": "flip", "card": "7S"}
76303650a380335628830544f10bbb8e	1	9	{"move": "flip", "card": "5S"}
76303650a380335628830544f10bbb8e	1	10	{"move": "keep"}
76303650a380335628830544f10bbb8e	1	11	{"move": "flip", "card": "AD"}
76303650a380335628830544f10bbb8e	1	12	{"move": "flip", "card": "7C"}
76303650a380335628830544f10bbb8e	1	13	{"move": "flip", "card": "JS"}
76303650a380335628830544f10bbb8e	1	14	{"move": "flip", "card": "4D"}
a79ae02131e23134b0c142041bcd2b41	1	0	{"move": "red", "card": "10D"}
a79ae02131e23134b0c142041bcd2b41	1	1	{"move": "lower", "card": "3C"}
a79ae02131e23134b0c142041bcd2b41	1	2	{"move": "outside", "card": "QC"}
a79ae02131e23134b0c142041bcd2b41	1	3	{"move": "hearts", "card": "10H"}
a79ae02131e23134b0c142041bcd2b41	1	4	{"move": "red", "card": "JH"}
a79ae02131e23134b0c142041bcd2b41	1	5	{"move": "lower", "card": "5D"}
a79ae02131e23134b0c142041bcd2b41	1	6	{"move": "outside", "card": "2D"}
a79ae02131e23134b0c142041bcd2b41	1	7	{"move": "clubs", "card": "8C"}
a79ae02131e23134b0c142041bcd2b41	1	8	{"move": "red", "card": "4H"}
a79ae02131e23134b0c142041bcd2b41	1	9	{"move": "higher", "card": "KC"}
a79ae02131e23134b0c142041bcd2b41	1	10	{"move": "inside", "card": "KS"}
a79ae02131e23134b0c142041bcd2b41	1	11	{"move": "diamonds", "card": "QH"}
3038be29877bc344ce79ba7746e689a5	1	0	{"move": "red", "card": "2C"}
3038be29877bc344ce79ba7746e689a5	1	1	{"move": "higher", "card": "8S"}
3038be29877bc344ce79ba7746e689a5	1	2	{"move": "outside", "card": "9C"}
3038be29877bc344ce79ba7746e689a5	1	3	{"move": "hearts", "card": "KD"}
3038be29877bc344ce79ba7746e689a5	1	4	{"move": "red", "card": "8C"}
3038be29877bc344ce79ba7746e689a5	1	5	{"move": "higher", "card": "JS"}
3038be29877bc344ce79ba7746e689a5	1	6	{"move": "outside", "card": "7S"}
3038be29877bc344ce79ba7746e689a5	1	7	{"move": "hearts", "card": "7H"}
3038be29877bc344ce79ba7746e689a5	1	8	{"move": "red", "card": "8H"}
3038be29877bc344ce79ba7746e689a5	1	9	{"move": "higher", "card": "7D"}
3038be29877bc344ce79ba7746e689a5	1	10	{"move": "outside", "card": "KC"}
3038be29877bc344ce79ba7746e689a5	1	11	{"move": "diamonds", "card": "2S"}
32a1c9b450d5aee2f49b12bda909b221	1	0	{"move": "red", "card": "6H"}
32a1c9b450d5aee2f49b12bda909b221	1	1	{"move": "higher", "card": "6D"}
32a1c9b450d5aee2f49b12bda909b221	1	2	{"move": "outside", "card": "10S"}
32a1c9b450d5aee2f49b12bda909b221	1	3	{"move": "clubs", "card": "AS"}
32a1c9b450d5aee2f49b12bda909b221	1	4	{"move": "red", "card": "QC"}
32a1c9b450d5aee2f49b12bda909b221	1	5	{"move": "lower", "card": "9C"}
32a1c9b450d5aee2f49b12bda909b221	1	6	{"move": "outside", "card": "4S"}
32a1c9b450d5aee2f49b12bda909b221	1	7	{"move": "hearts", "card": "AH"}
32a1c9b450d5aee2f49b12bda909b221	1	8	{"move": "red", "card": "KH"}
32a1c9b450d5aee2f49b12bda909b221	1	9	{"move": "lower", "card": "4C"}
32a1c9b450d5aee2f49b12bda909b221	1	10	{"move": "inside", "card": "2H"}
32a1c9b450d5aee2f49b12bda909b221	1	11	{"move": "diamonds", "card": "QD"}
32a1c9b450d5aee2f49b12bda909b221	1	12	{"move": "red", "card": "8H"}
32a1c9b450d5aee2f49b12bda909b221	1	13	{"move": "higher", "card": "3S"}
32a1c9b450d5aee2f49b12bda909b221	1	14	{"move": "red", "card": "QS"}
32a1c9b450d5aee2f49b12bda909b221	1	15	{"move": "red", "card": "KC"}
c4fcdae16d42fa97c0020f799b7bc9ce	1	0	{"move": "red", "card": "JC"}
c4fcdae16d42fa97c0020f799b7bc9ce	1	1	{"move": "lower", "card": "AC"}
c4fcdae16d42fa97c0020f799b7bc9ce	1	2	{"move": "outside", "card": "10H"}
c4fcdae16d42fa97c0020f799b7bc9ce	1	3	{"move": "diamonds", "card": "8S"}
c4fcdae16d42fa97c0020f799b7bc9ce	1	4	{"move": "red", "card": "2H"}
c4fcdae16d42fa97c0020f799b7bc9ce	1	5	{"move": "higher", "card": "8H"}
c4fcdae16d42fa97c0020f799b7bc9ce	1	6	{"move": "outside", "card": "6C"}
c4fcdae16d42fa97c0020f799b7bc9ce	1	7	{"move": "diamonds", "card": "JD"}
c4fcdae16d42fa97c0020f799b7bc9ce	1	8	{"move": "red", "card": "6H"}
c4fcdae16d42fa97c0020f799b7bc9ce	1	9	{"move": "higher", "card": "5D"}
c4fcdae16d42fa97c0020f799b7bc9ce	1	10	{"move": "red", "card": "KS"}
c4fcdae16d42fa97c0020f799b7bc9ce	1	11	{"move": "red", "card": "AD"}
c4fcdae16d42fa97c0020f799b7bc9ce	1	12	{"move": "lower", "card": "QD"}
c4fcdae16d42fa97c0020f799b7bc9ce	1	13	{"move": "outside", "card": "10S"}
c4fcdae16d42fa97c0020f799b7bc9ce	1	14	{"move": "hearts", "card": "3D"}
0185782a27a6968a674a33fa7b78f67b	1	0	{"move": "red", "card": "9S"}
0185782a27a6968a674a33fa7b78f67b	1	1	{"move": "lower", "card": "KC"}
0185782a27a6968a674a33fa7b78f67b	1	2	{"move": "outside", "card": "QH"}
0185782a27a6968a674a33fa7b78f67b	1	3	{"move": "diamonds", "card": "4S"}
0185782a27a6968a674a33fa7b78f67b	1	4	{"move": "red", "card": "7S"}
0185782a27a6968a674a33fa7b78f67b	1	5	{"move": "higher", "card": "8H"}
0185782a27a6968a674a33fa7b78f67b	1	6	{"move": "outside", "card": "AD"}
0185782a27a6968a674a33fa7b78f67b	1	7	{"move": "clubs", "card": "6C"}
0185782a27a6968a674a33fa7b78f67b	1	8	{"move": "red", "card": "3D"}
0185782a27a6968a674a33fa7b78f67b	1	9	{"move": "higher", "card": "8D"}
0185782a27a6968a674a33fa7b78f67b	1	10	{"move": "outside", "card": "2D"}
0185782a27a6968a674a33fa7b78f67b	1	11	{"move": "hearts", "card": "7D"}
0185782a27a6968a674a33fa7b78f67b	1	12	{"move": "red", "card": "10D"}
0185782a27a6968a674a33fa7b78f67b	1	13	{"move": "lower", "card": "KD"}
0185782a27a6968a674a33fa7b78f67b	1	14	{"move": "red", "card": "3H"}
0185782a27a6968a674a33fa7b78f67b	1	15	{"move": "higher", "card": "3C"}
0185782a27a6968a674a33fa7b78f67b	1	16	{"move": "red", "card": "5C"}
0185782a27a6968a674a33fa7b78f67b	2	0	{"move": "red", "card": "9C"}
0185782a27a6968a674a33fa7b78f67b	2	1	{"move": "lower", "card": "10C"}
0185782a27a6968a674a33fa7b78f67b	2	2	{"move": "outside", "card": "3H"}
0185782a27a6968a674a33fa7b78f67b	2	3	{"move": "diamonds", "card": "9S"}
0185782a27a6968a674a33fa7b78f67b	2	4	{"move": "red", "card": "JC"}
0185782a27a6968a674a33fa7b78f67b	2	5	{"move": "lower", "card": "KS"}
0185782a27a6968a674a33fa7b78f67b	2	6	{"move": "outside", "card": "AS"}
0185782a27a6968a674a33fa7b78f67b	2	7	{"move": "hearts", "card": "KD"}
0185782a27a6968a674a33fa7b78f67b	2	8	{"move": "red", "card": "7C"}
0185782a27a6968a674a33fa7b78f67b	2	9	{"move": "higher", "card": "AD"}
0185782a27a6968a674a33fa7b78f67b	2	10	{"move": "outside", "card": "QC"}
0185782a27a6968a674a33fa7b78f67b	2	11	{"move": "hearts", "card": "10D"}
0185782a27a6968a674a33fa7b78f67b	2	12	{"move": "red", "card": "QH"}
0185782a27a6968a674a33fa7b78f67b	2	13	{"move": "lower", "card": "6C"}
0185782a27a6968a674a33fa7b78f67b	2	14	{"move": "outside", "card": "3S"}
0185782a27a6968a674a33fa7b78f67b	2	15	{"move": "diamonds", "card": "6D"}
0185782a27a6968a674a33fa7b78f67b	3	0	{"move": "red", "card": "2D"}
0185782a27a6968a674a33fa7b78f67b	3	1	{"move": "higher", "card": "KD"}
0185782a27a6968a674a33fa7b78f67b	3	2	{"move": "inside", "card": "QH"}
86587f732555e1bd568a5c621ee6dddc	1	0	{"move": "red", "card": "9D"}
86587f732555e1bd568a5c621ee6dddc	1	1	{"move": "lower", "card": "JH"}
86587f732555e1bd568a5c621ee6dddc	1	2	{"move": "join", "name": "Dee"}
86587f732555e1bd568a5c621ee6dddc	1	3	{"move": "leave", "seat": 2}
9dc6a6217933b30f0a43ce1d798a390e	1	0	{"move": "red", "card": "7S"}
9dc6a6217933b30f0a43ce1d798a390e	1	1	{"move": "red", "card": "4C"}
9dc6a6217933b30f0a43ce1d798a390e	1	2	{"move": "higher", "card": "AD"}
9dc6a6217933b30f0a43ce1d798a390e	1	3	{"move": "higher", "card": "KC"}
9dc6a6217933b30f0a43ce1d798a390e	1	4	{"move": "outside", "card": "4S"}
9dc6a6217933b30f0a43ce1d798a390e	1	5	{"move": "inside", "card": "10D"}
f50f793aac51e02e925dcacc2906c956	1	0	{"move": "red", "card": "3S"}
f50f793aac51e02e925dcacc2906c956	1	1	{"move": "red", "card": "2H"}
f50f793aac51e02e925dcacc2906c956	1	2	{"move": "higher", "card": "8S"}
f50f793aac51e02e925dcacc2906c956	1	3	{"move": "outside", "card": "AH"}
f50f793aac51e02e925dcacc2906c956	1	4	{"move": "diamonds", "card": "AD"}
\.
COPY public.ride_the_bus (format) FROM stdin;
1
\.
COPY public.rooms (id, code, data, revision, number, version, saved_at) FROM stdin;
9929f60601c19df28ce37c71e735237d	KBJCJP	{"id": "9929f60601c19df28ce37c71e735237d", "host": "85fd0b7740028624cb21917d7b0a13fbdacf1710e3e0e6e82bc43709deb343c8", "owner": "85fd0b7740028624cb21917d7b0a13fbdacf1710e3e0e6e82bc43709deb343c8", "code": "KBJCJP", "locked": false, "number": 1, "run": 1, "seen": 0, "game": "busfahrer", "rules": {"aces": "high", "edge": "wrong", "odds": "set", "unit": "sips", "penalties": "rising", "bus_limit": 5, "order": "rounds", "pyramid": 4, "tie": "lose", "fourth": "have", "give": true, "row_values": "double", "tiebreak": "high-card", "bus": "higher-lower", "bus_length": 5, "bus_cost": "position"}, "members": [{"id": 0, "name": "Zo\\u00eb", "device": "85fd0b7740028624cb21917d7b0a13fbdacf1710e3e0e6e82bc43709deb343c8", "cpu": null, "earlier": 0, "covered": false, "gone": false, "hunch": null, "hunches": 0, "good_hunches": 0}, {"id": 1, "name": "B\\u00f6 \\ud83d\\ude8c", "device": "498ea65897fa582e1cce614ca2f3de5e991aa0ed20e6a440a9d6688db70b1eec", "cpu": null, "earlier": 0, "covered": false, "gone": false, "hunch": null, "hunches": 0, "good_hunches": 0}, {"id": 2, "name": "O'Cy", "device": "4f3f94d9007a72340aed556f17b4a2efad6935fe5a94d0487f68f4cf912a80c3", "cpu": null, "earlier": 0, "covered": false, "gone": false, "hunch": null, "hunches": 0, "good_hunches": 0}], "claims": [], "seats": [0, 1, 2]}	5	1	1	1798227482
6e61b486885fb4339e57e1feaf62f170	HBBZMW	{"id": "6e61b486885fb4339e57e1feaf62f170", "host": "7dfe04b9fa41eae67609054273411b08ebb34565eddba059ab9f6c9c9eec7210", "owner": "7dfe04b9fa41eae67609054273411b08ebb34565eddba059ab9f6c9c9eec7210", "code": "HBBZMW", "locked": false, "number": 1, "run": 1, "seen": 0, "game": "party", "rules": {"aces": "low", "edge": "same", "odds": "set", "unit": "sips", "penalties": "rising", "bus_limit": 5, "order": "players", "pyramid": 0, "tie": "lose", "fourth": "suit", "give": false, "row_values": "single", "tiebreak": "low-card", "bus": "questions", "bus_length": 5, "bus_cost": "flat"}, "members": [{"id": 0, "name": "Zo\\u00eb", "device": "7dfe04b9fa41eae67609054273411b08ebb34565eddba059ab9f6c9c9eec7210", "cpu": null, "earlier": 0, "covered": false, "gone": false, "hunch": null, "hunches": 0, "good_hunches": 0}, {"id": 1, "name": "B\\u00f6 \\ud83d\\ude8c", "device": "289d361a353b10a0509476058e9695fabf52dc35a467347e43e5ffc8dd8f2dac", "cpu": null, "earlier": 0, "covered": false, "gone": false, "hunch": null, "hunches": 0, "good_hunches": 0}, {"id": 2, "name": "O'Cy", "device": "4afc1af853afeea1482c253d482689baceb522cb8873172c7322212deba37290", "cpu": null, "earlier": 0, "covered": false, "gone": false, "hunch": null, "hunches": 0, "good_hunches": 0}], "claims": [], "seats": [0, 1, 2]}	9	1	5	1798227482
5aac7fab4a72f100dd2e55be802381ef	\N	{"id": "5aac7fab4a72f100dd2e55be802381ef", "host": "e046716a8f071c14aae4de7dc806562cbea251d3f4c1fe2242d8ffbecf9cfc11", "owner": "e046716a8f071c14aae4de7dc806562cbea251d3f4c1fe2242d8ffbecf9cfc11", "code": null, "locked": false, "number": 1, "run": 1, "seen": 0, "game": "busfahrer", "rules": {"aces": "high", "edge": "wrong", "odds": "set", "unit": "sips", "penalties": "rising", "bus_limit": 5, "order": "rounds", "pyramid": 4, "tie": "lose", "fourth": "have", "give": true, "row_values": "double", "tiebreak": "high-card", "bus": "higher-lower", "bus_length": 5, "bus_cost": "position"}, "members": [{"id": 0, "name": "Zo\\u00eb", "device": "e046716a8f071c14aae4de7dc806562cbea251d3f4c1fe2242d8ffbecf9cfc11", "cpu": null, "earlier": 0, "covered": false, "gone": false, "hunch": null, "hunches": 0, "good_hunches": 0}, {"id": 1, "name": "B\\u00f6 \\ud83d\\ude8c", "device": "e046716a8f071c14aae4de7dc806562cbea251d3f4c1fe2242d8ffbecf9cfc11", "cpu": null, "earlier": 0, "covered": false, "gone": false, "hunch": null, "hunches": 0, "good_hunches": 0}], "claims": [], "seats": [0, 1]}	3	1	2	1798227482
e94ef287713509c23290e7537a950d38	\N	{"id": "e94ef287713509c23290e7537a950d38", "host": "0d60b4638bfff027934444dc39a8349b82fc091c09a1d4b3ebed4e33499c301c", "owner": "0d60b4638bfff027934444dc39a8349b82fc091c09a1d4b3ebed4e33499c301c", "code": null, "locked": false, "number": 1, "run": 1, "seen": 0, "game": "party", "rules": {"aces": "low", "edge": "same", "odds": "set", "unit": "sips", "penalties": "rising", "bus_limit": 5, "order": "players", "pyramid": 0, "tie": "lose", "fourth": "suit", "give": false, "row_values": "single", "tiebreak": "low-card", "bus": "questions", "bus_length": 5, "bus_cost": "flat"}, "members": [{"id": 0, "name": "Zo\\u00eb", "device": "0d60b4638bfff027934444dc39a8349b82fc091c09a1d4b3ebed4e33499c301c", "cpu": null, "earlier": 0, "covered": false, "gone": false, "hunch": null, "hunches": 0, "good_hunches": 0}, {"id": 1, "name": "B\\u00f6 \\ud83d\\ude8c", "device": "0d60b4638bfff027934444dc39a8349b82fc091c09a1d4b3ebed4e33499c301c", "cpu": null, "earlier": 0, "covered": false, "gone": false, "hunch": null, "hunches": 0, "good_hunches": 0}], "claims": [], "seats": [0, 1]}	6	1	5	1798227482
b9e56fc4ffca845c80ba5675d58cc57e	ZBRJZR	{"id": "b9e56fc4ffca845c80ba5675d58cc57e", "host": "ed481c4d1364082869a8147fd9065949801a6cc0dc78e1a1794c4697a77aa5f6", "owner": "ed481c4d1364082869a8147fd9065949801a6cc0dc78e1a1794c4697a77aa5f6", "code": "ZBRJZR", "locked": false, "number": 1, "run": 1, "seen": 0, "game": "family", "rules": {"aces": "low", "edge": "either", "odds": "set", "tie": "lose", "fourth": "suit"}, "members": [{"id": 0, "name": "Zo\\u00eb", "device": "ed481c4d1364082869a8147fd9065949801a6cc0dc78e1a1794c4697a77aa5f6", "cpu": null, "earlier": 0, "covered": false, "gone": false, "hunch": null, "hunches": 0, "good_hunches": 0}, {"id": 1, "name": "B\\u00f6 \\ud83d\\ude8c", "device": "367bbf0f82c5c098431b0c5a818ce9066e1d16770e0dd81477b7fe371a1133d1", "cpu": null, "earlier": 0, "covered": false, "gone": false, "hunch": null, "hunches": 0, "good_hunches": 0}, {"id": 2, "name": "O'Cy", "device": "5d019466d062e9a9d921d015b27672b36f57152bd52106a5138812dd9e1118d1", "cpu": null, "earlier": 0, "covered": false, "gone": false, "hunch": null, "hunches": 0, "good_hunches": 0}], "claims": [], "seats": [0, 1, 2]}	10	1	6	1798227482
67feea17a7e6c6384e28a4ff874ffd23	RWXTHT	{"id": "67feea17a7e6c6384e28a4ff874ffd23", "host": "55c1c6bea66fceb3b0ff27c4759e6be7cd92ce7456d4855f03723f1cb78762d8", "owner": "55c1c6bea66fceb3b0ff27c4759e6be7cd92ce7456d4855f03723f1cb78762d8", "code": "RWXTHT", "locked": false, "number": 1, "run": 1, "seen": 0, "game": "bussen", "rules": {"aces": "high", "edge": "same", "odds": "set", "unit": "sips", "penalties": "flat", "bus_limit": 5, "order": "rounds", "pyramid": 3, "tie": "same", "fourth": "have", "give": false, "row_values": "single", "tiebreak": "low-card", "bus": "higher-lower", "bus_length": 5, "bus_cost": "position"}, "members": [{"id": 0, "name": "Zo\\u00eb", "device": "55c1c6bea66fceb3b0ff27c4759e6be7cd92ce7456d4855f03723f1cb78762d8", "cpu": null, "earlier": 0, "covered": false, "gone": false, "hunch": null, "hunches": 0, "good_hunches": 0}, {"id": 1, "name": "B\\u00f6 \\ud83d\\ude8c", "device": "830046b69bb5fba1b385872f8e96be87ff42abd4f587f38af705d7dbfa8da62a", "cpu": null, "earlier": 0, "covered": false, "gone": false, "hunch": null, "hunches": 0, "good_hunches": 0}, {"id": 2, "name": "O'Cy", "device": "371f0ba0281658630e94fca97aaa59c4f797c1ca95b5ad3ce5725fcdefaf338a", "cpu": null, "earlier": 0, "covered": false, "gone": false, "hunch": null, "hunches": 0, "good_hunches": 0}], "claims": [], "seats": [0, 1, 2]}	18	1	14	1798227482
3babefab3e49ea5c688adfb99109e561	\N	{"id": "3babefab3e49ea5c688adfb99109e561", "host": "1b1c53fd383c42a8415e953ec005e130f8cb80e14f803e4aea728c4c5ae6c953", "owner": "1b1c53fd383c42a8415e953ec005e130f8cb80e14f803e4aea728c4c5ae6c953", "code": null, "locked": false, "number": 1, "run": 1, "seen": 0, "game": "family", "rules": {"aces": "low", "edge": "either", "odds": "set", "tie": "lose", "fourth": "suit"}, "members": [{"id": 0, "name": "Zo\\u00eb", "device": "1b1c53fd383c42a8415e953ec005e130f8cb80e14f803e4aea728c4c5ae6c953", "cpu": null, "earlier": 0, "covered": false, "gone": false, "hunch": null, "hunches": 0, "good_hunches": 0}, {"id": 1, "name": "B\\u00f6 \\ud83d\\ude8c", "device": "1b1c53fd383c42a8415e953ec005e130f8cb80e14f803e4aea728c4c5ae6c953", "cpu": null, "earlier": 0, "covered": false, "gone": false, "hunch": null, "hunches": 0, "good_hunches": 0}, {"id": 2, "name": "Robo", "device": "", "cpu": "hard", "earlier": 0, "covered": false, "gone": false, "hunch": null, "hunches": 0, "good_hunches": 0}], "claims": [], "seats": [0, 1, 2]}	7	1	6	1798227482
8a551d1aa7f0bc29249420a8f1cadd35	BZCXTW	{"id": "8a551d1aa7f0bc29249420a8f1cadd35", "host": "8baca138ab9eaa9715af12179e8ea0ed0adf7b5071a7a46a8dbef12442c7116c", "owner": "8baca138ab9eaa9715af12179e8ea0ed0adf7b5071a7a46a8dbef12442c7116c", "code": "BZCXTW", "locked": false, "number": 1, "run": 1, "seen": 0, "game": "classic", "rules": {"aces": "high", "edge": "outside", "odds": "set", "unit": "points", "penalties": "rising", "bus_limit": 3, "order": "rounds", "pyramid": 3, "tie": "lose", "fourth": "suit", "give": false, "row_values": "single", "tiebreak": "low-card", "bus": "questions", "bus_length": 5, "bus_cost": "flat"}, "members": [{"id": 0, "name": "Zo\\u00eb", "device": "8baca138ab9eaa9715af12179e8ea0ed0adf7b5071a7a46a8dbef12442c7116c", "cpu": null, "earlier": 0, "covered": false, "gone": false, "hunch": null, "hunches": 0, "good_hunches": 0}, {"id": 1, "name": "B\\u00f6 \\ud83d\\ude8c", "device": "54e147327dc345092b15da77b0447dfb9a4a4cdffdab63ea74e92126a0d55147", "cpu": null, "earlier": 0, "covered": false, "gone": false, "hunch": null, "hunches": 0, "good_hunches": 0}, {"id": 2, "name": "O'Cy", "device": "d7b8f198631ec43482a96c4c0b3e44c658a9b3a750d7b50d3eb5e64bf9339dee", "cpu": null, "earlier": 0, "covered": false, "gone": false, "hunch": null, "hunches": 0, "good_hunches": 0}], "claims": [], "seats": [0, 1, 2]}	27	1	23	1798227483
e4cca309a2c3277812949ae8b3ea533d	\N	{"id": "e4cca309a2c3277812949ae8b3ea533d", "host": "ef569bba489e574d0dc889b4379240da41b85e249e712cf84495de63d615702d", "owner": "ef569bba489e574d0dc889b4379240da41b85e249e712cf84495de63d615702d", "code": null, "locked": false, "number": 1, "run": 1, "seen": 0, "game": "bussen", "rules": {"aces": "high", "edge": "same", "odds": "set", "unit": "sips", "penalties": "flat", "bus_limit": 5, "order": "rounds", "pyramid": 3, "tie": "same", "fourth": "have", "give": false, "row_values": "single", "tiebreak": "low-card", "bus": "higher-lower", "bus_length": 5, "bus_cost": "position"}, "members": [{"id": 0, "name": "Zo\\u00eb", "device": "ef569bba489e574d0dc889b4379240da41b85e249e712cf84495de63d615702d", "cpu": null, "earlier": 0, "covered": false, "gone": false, "hunch": null, "hunches": 0, "good_hunches": 0}, {"id": 1, "name": "B\\u00f6 \\ud83d\\ude8c", "device": "ef569bba489e574d0dc889b4379240da41b85e249e712cf84495de63d615702d", "cpu": null, "earlier": 0, "covered": false, "gone": false, "hunch": null, "hunches": 0, "good_hunches": 0}], "claims": [], "seats": [0, 1]}	11	1	10	1798227483
a79ae02131e23134b0c142041bcd2b41	THCWMM	{"id": "a79ae02131e23134b0c142041bcd2b41", "host": "8d3b40c7e83c4e03d791bddb43fe85a1145998ae8a57cb72c2d5253bc9433b3b", "owner": "8d3b40c7e83c4e03d791bddb43fe85a1145998ae8a57cb72c2d5253bc9433b3b", "code": "THCWMM", "locked": false, "number": 1, "run": 1, "seen": 0, "game": "party", "rules": {"aces": "high", "edge": "outside", "odds": "set", "unit": "sips", "penalties": "rising", "bus_limit": 5, "order": "players", "pyramid": 0, "tie": "lose", "fourth": "suit", "give": false, "row_values": "single", "tiebreak": "low-card", "bus": "pictures", "bus_length": 5, "bus_cost": "flat"}, "members": [{"id": 0, "name": "Zo\\u00eb", "device": "8d3b40c7e83c4e03d791bddb43fe85a1145998ae8a57cb72c2d5253bc9433b3b", "cpu": null, "earlier": 0, "covered": false, "gone": false, "hunch": null, "hunches": 0, "good_hunches": 0}, {"id": 1, "name": "B\\u00f6 \\ud83d\\ude8c", "device": "6ec520f99b71b473a26084580290c5cf4e32ab07503c13d6b99cff4ae2f1a930", "cpu": null, "earlier": 0, "covered": false, "gone": false, "hunch": null, "hunches": 0, "good_hunches": 0}, {"id": 2, "name": "O'Cy", "device": "92ae8d7fc5363a70cd729b8a6dd09dbf0b287cd7b0e12a30ff5ec197f466cc09", "cpu": null, "earlier": 0, "covered": false, "gone": false, "hunch": null, "hunches": 0, "good_hunches": 0}], "claims": [], "seats": [0, 1, 2]}	16	1	12	1798227483
76303650a380335628830544f10bbb8e	\N	{"id": "76303650a380335628830544f10bbb8e", "host": "d5da61860561673842eafb439373ce657833f3c0ba78c092cbcc5c1b4159bcab", "owner": "d5da61860561673842eafb439373ce657833f3c0ba78c092cbcc5c1b4159bcab", "code": null, "locked": false, "number": 1, "run": 1, "seen": 0, "game": "classic", "rules": {"aces": "high", "edge": "outside", "odds": "set", "unit": "points", "penalties": "rising", "bus_limit": 3, "order": "rounds", "pyramid": 3, "tie": "lose", "fourth": "suit", "give": false, "row_values": "single", "tiebreak": "low-card", "bus": "questions", "bus_length": 5, "bus_cost": "flat"}, "members": [{"id": 0, "name": "Zo\\u00eb", "device": "d5da61860561673842eafb439373ce657833f3c0ba78c092cbcc5c1b4159bcab", "cpu": null, "earlier": 0, "covered": false, "gone": false, "hunch": null, "hunches": 0, "good_hunches": 0}, {"id": 1, "name": "B\\u00f6 \\ud83d\\ude8c", "device": "d5da61860561673842eafb439373ce657833f3c0ba78c092cbcc5c1b4159bcab", "cpu": null, "earlier": 0, "covered": false, "gone": false, "hunch": null, "hunches": 0, "good_hunches": 0}], "claims": [], "seats": [0, 1]}	16	1	15	1798227483
3038be29877bc344ce79ba7746e689a5	\N	{"id": "3038be29877bc344ce79ba7746e689a5", "host": "2160b5c4bd923b2accb5a2dc638de5c6fb6b8aafc3c5ed43b44022eef7c6b014", "owner": "2160b5c4bd923b2accb5a2dc638de5c6fb6b8aafc3c5ed43b44022eef7c6b014", "code": null, "locked": false, "number": 1, "run": 1, "seen": 0, "game": "party", "rules": {"aces": "high", "edge": "outside", "odds": "set", "unit": "sips", "penalties": "rising", "bus_limit": 5, "order": "players", "pyramid": 0, "tie": "lose", "fourth": "suit", "give": false, "row_values": "single", "tiebreak": "low-card", "bus": "pictures", "bus_length": 5, "bus_cost": "flat"}, "members": [{"id": 0, "name": "Zo\\u00eb", "device": "2160b5c4bd923b2accb5a2dc638de5c6fb6b8aafc3c5ed43b44022eef7c6b014", "cpu": null, "earlier": 0, "covered": false, "gone": false, "hunch": null, "hunches": 0, "good_hunches": 0}, {"id": 1, "name": "B\\u00f6 \\ud83d\\ude8c", "device": "2160b5c4bd923b2accb5a2dc638de5c6fb6b8aafc3c5ed43b44022eef7c6b014", "cpu": null, "earlier": 0, "covered": false, "gone": false, "hunch": null, "hunches": 0, "good_hunches": 0}, {"id": 2, "name": "Robo", "device": "", "cpu": "hard", "earlier": 0, "covered": false, "gone": false, "hunch": null, "hunches": 0, "good_hunches": 0}], "claims": [], "seats": [0, 1, 2]}	13	1	12	1798227484
0185782a27a6968a674a33fa7b78f67b	RRJWMK	{"id": "0185782a27a6968a674a33fa7b78f67b", "host": "84afe7297ed636ee47db965056ebd5be544724e3a4447949e65bd78c5081db32", "owner": "84afe7297ed636ee47db965056ebd5be544724e3a4447949e65bd78c5081db32", "code": "RRJWMK", "locked": false, "number": 3, "run": 3, "seen": 0, "game": "party", "rules": {"aces": "high", "edge": "outside", "odds": "set", "unit": "sips", "penalties": "rising", "bus_limit": 3, "order": "players", "pyramid": 0, "tie": "lose", "fourth": "suit", "give": false, "row_values": "single", "tiebreak": "low-card", "bus": "questions", "bus_length": 5, "bus_cost": "flat"}, "members": [{"id": 0, "name": "Zo\\u00eb", "device": "84afe7297ed636ee47db965056ebd5be544724e3a4447949e65bd78c5081db32", "cpu": null, "earlier": 20, "covered": false, "gone": false, "hunch": null, "hunches": 0, "good_hunches": 0}, {"id": 1, "name": "B\\u00f6 \\ud83d\\ude8c", "device": "4c2e576d5e05fa5fff6d0ef5567e17daaba1169d5712883121e0a1db4a58daaf", "cpu": null, "earlier": 8, "covered": false, "gone": false, "hunch": null, "hunches": 0, "good_hunches": 0}, {"id": 2, "name": "O'Cy", "device": "bd07c0448d61178153da47a84352db9fcb803658abf30b31f096844113372b08", "cpu": null, "earlier": 12, "covered": false, "gone": false, "hunch": null, "hunches": 0, "good_hunches": 0}], "claims": [], "seats": [0, 1, 2]}	42	3	3	1798227485
c4fcdae16d42fa97c0020f799b7bc9ce	\N	{"id": "c4fcdae16d42fa97c0020f799b7bc9ce", "host": "df5cd17cb2d745007e91ab46888de9171a5629cf7d2a38395965e9725255ff45", "owner": "df5cd17cb2d745007e91ab46888de9171a5629cf7d2a38395965e9725255ff45", "code": null, "locked": false, "number": 1, "run": 1, "seen": 0, "game": "party", "rules": {"aces": "high", "edge": "outside", "odds": "set", "unit": "sips", "penalties": "rising", "bus_limit": 3, "order": "players", "pyramid": 0, "tie": "lose", "fourth": "suit", "give": false, "row_values": "single", "tiebreak": "low-card", "bus": "questions", "bus_length": 5, "bus_cost": "flat"}, "members": [{"id": 0, "name": "Zo\\u00eb", "device": "df5cd17cb2d745007e91ab46888de9171a5629cf7d2a38395965e9725255ff45", "cpu": null, "earlier": 0, "covered": false, "gone": false, "hunch": null, "hunches": 0, "good_hunches": 0}, {"id": 1, "name": "B\\u00f6 \\ud83d\\ude8c", "device": "df5cd17cb2d745007e91ab46888de9171a5629cf7d2a38395965e9725255ff45", "cpu": null, "earlier": 0, "covered": false, "gone": false, "hunch": null, "hunches": 0, "good_hunches": 0}], "claims": [], "seats": [0, 1]}	16	1	15	1798227484
ac859daf211744d22216578fdf84696c	PCHCRT	{"id": "ac859daf211744d22216578fdf84696c", "host": "3f13c3d7cdc88935546bcececec1abe679c616c0170ad3f78ed2ffeb56037e7c", "owner": "3f13c3d7cdc88935546bcececec1abe679c616c0170ad3f78ed2ffeb56037e7c", "code": "PCHCRT", "locked": false, "number": 0, "run": 0, "seen": 0, "game": "bussen", "rules": {"aces": "low", "edge": "same", "odds": "set", "unit": "sips", "penalties": "flat", "bus_limit": 5, "order": "rounds", "pyramid": 5, "tie": "same", "fourth": "have", "give": false, "row_values": "single", "tiebreak": "low-card", "bus": "higher-lower", "bus_length": 5, "bus_cost": "position"}, "members": [{"id": 0, "name": "Zo\\u00eb", "device": "3f13c3d7cdc88935546bcececec1abe679c616c0170ad3f78ed2ffeb56037e7c", "cpu": null, "earlier": 0, "covered": false, "gone": false, "hunch": null, "hunches": 0, "good_hunches": 0}, {"id": 1, "name": "B\\u00f6 \\ud83d\\ude8c", "device": "7fcafb5027a643d7c19763a58f7fce6acf8da4c90ea864bf21bbbf54c433787b", "cpu": null, "earlier": 0, "covered": false, "gone": false, "hunch": null, "hunches": 0, "good_hunches": 0}, {"id": 2, "name": "O'Cy", "device": "a8ca4b6eca1c07f52422b655247ba1a6550faba4f0c737a9073cb27a93b1dedd", "cpu": null, "earlier": 0, "covered": false, "gone": false, "hunch": null, "hunches": 0, "good_hunches": 0}], "claims": [], "seats": []}	3	0	-1	1798227484
9dc6a6217933b30f0a43ce1d798a390e	\N	{"id": "9dc6a6217933b30f0a43ce1d798a390e", "host": "123e2a2e5c5a1dd0b988aaa388ec65fbe913755764ce8cb001b6899543cdbb41", "owner": "123e2a2e5c5a1dd0b988aaa388ec65fbe913755764ce8cb001b6899543cdbb41", "code": null, "locked": false, "number": 1, "run": 1, "seen": 0, "game": "classic", "rules": {"aces": "high", "edge": "outside", "odds": "set", "unit": "points", "penalties": "rising", "bus_limit": 3, "order": "rounds", "pyramid": 5, "tie": "lose", "fourth": "suit", "give": false, "row_values": "single", "tiebreak": "low-card", "bus": "questions", "bus_length": 5, "bus_cost": "flat"}, "members": [{"id": 0, "name": "Ada", "device": "123e2a2e5c5a1dd0b988aaa388ec65fbe913755764ce8cb001b6899543cdbb41", "cpu": null, "earlier": 0, "covered": false, "gone": false, "hunch": null, "hunches": 0, "good_hunches": 0}, {"id": 1, "name": "Robo", "device": "", "cpu": "hard", "earlier": 0, "covered": false, "gone": false, "hunch": null, "hunches": 0, "good_hunches": 0}], "claims": [], "seats": [0, 1]}	4	1	6	1798227485
f50f793aac51e02e925dcacc2906c956	\N	{"id": "f50f793aac51e02e925dcacc2906c956", "host": "ca0a537614b7f207b1ff6768c77ec054a6c427a0ca7f120247eb6cb03afc3739", "owner": "ca0a537614b7f207b1ff6768c77ec054a6c427a0ca7f120247eb6cb03afc3739", "code": null, "locked": false, "number": 1, "run": 1, "seen": 5, "game": "party", "rules": {"aces": "high", "edge": "outside", "odds": "set", "unit": "sips", "penalties": "rising", "bus_limit": null, "order": "players", "pyramid": 0, "tie": "lose", "fourth": "suit", "give": false, "row_values": "single", "tiebreak": "low-card", "bus": "questions", "bus_length": 5, "bus_cost": "flat"}, "members": [{"id": 0, "name": "Zo\\u00eb", "device": "ca0a537614b7f207b1ff6768c77ec054a6c427a0ca7f120247eb6cb03afc3739", "cpu": null, "earlier": 0, "covered": false, "gone": false, "hunch": null, "hunches": 0, "good_hunches": 0}], "claims": [], "seats": [0]}	7	1	5	1798227485
32a1c9b450d5aee2f49b12bda909b221	XKZJMW	{"id": "32a1c9b450d5aee2f49b12bda909b221", "host": "5cc07752d99fae734b8d357d6a27f0256b10d594d358de99d9406df32b43a095", "owner": "5cc07752d99fae734b8d357d6a27f0256b10d594d358de99d9406df32b43a095", "code": "XKZJMW", "locked": false, "number": 1, "run": 1, "seen": 0, "game": "party", "rules": {"aces": "high", "edge": "outside", "odds": "set", "unit": "sips", "penalties": "rising", "bus_limit": 3, "order": "players", "pyramid": 0, "tie": "lose", "fourth": "suit", "give": false, "row_values": "single", "tiebreak": "low-card", "bus": "questions", "bus_length": 5, "bus_cost": "flat"}, "members": [{"id": 0, "name": "Zo\\u00eb", "device": "5cc07752d99fae734b8d357d6a27f0256b10d594d358de99d9406df32b43a095", "cpu": null, "earlier": 0, "covered": false, "gone": false, "hunch": null, "hunches": 0, "good_hunches": 0}, {"id": 1, "name": "B\\u00f6 \\ud83d\\ude8c", "device": "23ee763b70252f1b24d05371b85648f451d6a7a6006468c0f2f86295fe87bbca", "cpu": null, "earlier": 0, "covered": false, "gone": false, "hunch": null, "hunches": 0, "good_hunches": 0}, {"id": 2, "name": "O'Cy", "device": "6908d24b4c12b7caf147a9439d1dc581f2b43825c22a0a8bab0bc69240a91e4d", "cpu": null, "earlier": 0, "covered": false, "gone": false, "hunch": null, "hunches": 0, "good_hunches": 0}], "claims": [], "seats": [0, 1, 2]}	20	1	16	1798227484
1b95d40b1d1dd6ffcc7f25607da95ba3	MJZJPK	{"id": "1b95d40b1d1dd6ffcc7f25607da95ba3", "host": "5af2cd9f1a4bc862748448aa91613bb0b39559bfc1d7fedf019d08199118b725", "owner": "5af2cd9f1a4bc862748448aa91613bb0b39559bfc1d7fedf019d08199118b725", "code": "MJZJPK", "locked": false, "number": 1, "run": 1, "seen": 0, "game": "party", "rules": {"aces": "high", "edge": "outside", "odds": "set", "unit": "sips", "penalties": "rising", "bus_limit": 5, "order": "players", "pyramid": 0, "tie": "lose", "fourth": "suit", "give": false, "row_values": "single", "tiebreak": "low-card", "bus": "questions", "bus_length": 5, "bus_cost": "flat"}, "members": [{"id": 0, "name": "Zo\\u00eb", "device": "5af2cd9f1a4bc862748448aa91613bb0b39559bfc1d7fedf019d08199118b725", "cpu": null, "earlier": 0, "covered": false, "gone": false, "hunch": null, "hunches": 0, "good_hunches": 0}, {"id": 1, "name": "B\\u00f6 \\ud83d\\ude8c", "device": "29ae81c084ce1f36cc275379cb4785d59d1d09b2dea3de51e777cddad6acff84", "cpu": null, "earlier": 0, "covered": false, "gone": false, "hunch": null, "hunches": 0, "good_hunches": 0}, {"id": 2, "name": "O'Cy", "device": "95218e04143f423436de2793307fbfe31286fd91d025b6301509e76c0397f11b", "cpu": null, "earlier": 0, "covered": false, "gone": false, "hunch": null, "hunches": 0, "good_hunches": 0}], "claims": [{"device": "d3b23b61946ed89fad2b1025eaec2dc17505924e996eb456b828eb9c16c42d16", "member": 0}], "seats": [0, 1, 2]}	5	1	0	1798227485
2e763885b3993b960e9986cbec5e5689	ZKMXHK	{"id": "2e763885b3993b960e9986cbec5e5689", "host": "c42bf2bd550a4e5f2bc7171ff67af36ddf3a125f9e904932f8edbf925f6680d3", "owner": "c42bf2bd550a4e5f2bc7171ff67af36ddf3a125f9e904932f8edbf925f6680d3", "code": "ZKMXHK", "locked": false, "number": 1, "run": 1, "seen": 0, "game": "party", "rules": {"aces": "high", "edge": "outside", "odds": "set", "unit": "sips", "penalties": "rising", "bus_limit": 5, "order": "players", "pyramid": 0, "tie": "lose", "fourth": "suit", "give": false, "row_values": "single", "tiebreak": "low-card", "bus": "questions", "bus_length": 5, "bus_cost": "flat"}, "members": [{"id": 0, "name": "Zo\\u00eb", "device": "c42bf2bd550a4e5f2bc7171ff67af36ddf3a125f9e904932f8edbf925f6680d3", "cpu": null, "earlier": 0, "covered": false, "gone": false, "hunch": null, "hunches": 0, "good_hunches": 0}, {"id": 1, "name": "B\\u00f6 \\ud83d\\ude8c", "device": "8b416077c66e2b7be61d11ec5ce0b0d719b0c1cac4a044201ec84c9139149a63", "cpu": null, "earlier": 0, "covered": false, "gone": false, "hunch": false, "hunches": 0, "good_hunches": 0}, {"id": 2, "name": "O'Cy", "device": "cfb6d626dd12e913438cb9b65357da44f9ed94e4307a79d889765d648a22e810", "cpu": null, "earlier": 0, "covered": false, "gone": false, "hunch": null, "hunches": 0, "good_hunches": 0}], "claims": [], "seats": [0, 1, 2]}	5	1	0	1798227485
86587f732555e1bd568a5c621ee6dddc	TWJWPK	{"id": "86587f732555e1bd568a5c621ee6dddc", "host": "aa5840dba9352fb91b2edee436a99e5fd74751355e705e23bb05a1db6a0bda5a", "owner": "aa5840dba9352fb91b2edee436a99e5fd74751355e705e23bb05a1db6a0bda5a", "code": "TWJWPK", "locked": true, "number": 1, "run": 1, "seen": 0, "game": "party", "rules": {"aces": "high", "edge": "outside", "odds": "set", "unit": "sips", "penalties": "rising", "bus_limit": 5, "order": "players", "pyramid": 0, "tie": "lose", "fourth": "suit", "give": false, "row_values": "single", "tiebreak": "low-card", "bus": "questions", "bus_length": 5, "bus_cost": "flat"}, "members": [{"id": 0, "name": "Zo\\u00eb", "device": "aa5840dba9352fb91b2edee436a99e5fd74751355e705e23bb05a1db6a0bda5a", "cpu": null, "earlier": 0, "covered": false, "gone": false, "hunch": null, "hunches": 0, "good_hunches": 0}, {"id": 1, "name": "Bea", "device": "4c600cd8ed992fb508157969a36ee566fa8e228cb51fe6b6ab7e397b90bd79d2", "cpu": null, "earlier": 0, "covered": false, "gone": false, "hunch": null, "hunches": 0, "good_hunches": 0}, {"id": 2, "name": "O'Cy", "device": "f7214bd5abe451cbd43e76d6e2e0e4aa9c479f83cf2c1b1a7de20ccb4dc5ee04", "cpu": null, "earlier": 0, "covered": false, "gone": true, "hunch": null, "hunches": 0, "good_hunches": 0}, {"id": 3, "name": "Dee", "device": "be3e5b8495ee7f67043550f5bafedc0309283d198a50b9bea07868ee78419a7e", "cpu": null, "earlier": 0, "covered": false, "gone": false, "hunch": null, "hunches": 0, "good_hunches": 0}], "claims": [], "seats": [0, 1, 2, 3]}	10	1	4	1798227485
5a7a382dad09bd97c21bfe1afa5fc6df	\N	{"id": "5a7a382dad09bd97c21bfe1afa5fc6df", "host": "94553bdafaed070059d7104d37a2103875149ecc8f5bc172eb20c628625780d8", "owner": "94553bdafaed070059d7104d37a2103875149ecc8f5bc172eb20c628625780d8", "code": null, "locked": false, "number": 1, "run": 1, "seen": 0, "game": "classic", "rules": {"aces": "low", "edge": "outside", "odds": "set", "unit": "points", "penalties": "rising", "bus_limit": null, "order": "rounds", "pyramid": 4, "tie": "lose", "fourth": "suit", "give": false, "row_values": "single", "tiebreak": "low-card", "bus": "questions", "bus_length": 5, "bus_cost": "flat"}, "members": [{"id": 0, "name": "Zo\\u00eb", "device": "94553bdafaed070059d7104d37a2103875149ecc8f5bc172eb20c628625780d8", "cpu": null, "earlier": 0, "covered": false, "gone": false, "hunch": null, "hunches": 0, "good_hunches": 0}, {"id": 1, "name": "B\\u00f6 \\ud83d\\ude8c", "device": "94553bdafaed070059d7104d37a2103875149ecc8f5bc172eb20c628625780d8", "cpu": null, "earlier": 0, "covered": false, "gone": false, "hunch": null, "hunches": 0, "good_hunches": 0}, {"id": 2, "name": "O'Cy", "device": "94553bdafaed070059d7104d37a2103875149ecc8f5bc172eb20c628625780d8", "cpu": null, "earlier": 0, "covered": false, "gone": false, "hunch": null, "hunches": 0, "good_hunches": 0}], "claims": [], "seats": [0, 1, 2]}	1	1	0	1798227485
\.
ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_pkey PRIMARY KEY (room, number);
ALTER TABLE ONLY public.moves
    ADD CONSTRAINT moves_pkey PRIMARY KEY (room, number, version);
ALTER TABLE ONLY public.rooms
    ADD CONSTRAINT rooms_code_key UNIQUE (code);
ALTER TABLE ONLY public.rooms
    ADD CONSTRAINT rooms_pkey PRIMARY KEY (id);
CREATE INDEX rooms_by_age ON public.rooms USING btree (saved_at);
CREATE TRIGGER notify_room AFTER DELETE OR UPDATE ON public.rooms FOR EACH ROW EXECUTE FUNCTION public.notify_room();
ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_room_fkey FOREIGN KEY (room) REFERENCES public.rooms(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.moves
    ADD CONSTRAINT moves_room_number_fkey FOREIGN KEY (room, number) REFERENCES public.games(room, number) ON DELETE CASCADE;
