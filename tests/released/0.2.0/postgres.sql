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
a80d0ad4c4c83d9c6727d8a96f7228d0	1	{"format": 1, "game": "party", "rules": {"aces": "low", "edge": "same", "odds": "set", "unit": "sips", "penalties": "rising", "bus_limit": 5, "order": "players", "pyramid": 0, "tie": "lose", "fourth": "suit", "give": false, "row_values": "single", "tiebreak": "low-card", "bus": "questions", "bus_length": 5, "bus_cost": "flat", "hands": "open"}, "players": [{"name": "Zo\\u00eb"}, {"name": "B\\u00f6 \\ud83d\\ude8c"}, {"name": "O'Cy"}], "names": ["Zo\\u00eb", "B\\u00f6 \\ud83d\\ude8c", "O'Cy"]}
1bffe62ae2f3c9ce6eb86af1391af218	1	{"format": 1, "game": "party", "rules": {"aces": "low", "edge": "same", "odds": "set", "unit": "sips", "penalties": "rising", "bus_limit": 5, "order": "players", "pyramid": 0, "tie": "lose", "fourth": "suit", "give": false, "row_values": "single", "tiebreak": "low-card", "bus": "questions", "bus_length": 5, "bus_cost": "flat", "hands": "open"}, "players": [{"name": "Zo\\u00eb"}, {"name": "B\\u00f6 \\ud83d\\ude8c"}], "names": ["Zo\\u00eb", "B\\u00f6 \\ud83d\\ude8c"]}
6b8bb8b6e599c634089061e4d9a08571	1	{"format": 1, "game": "busfahrer", "rules": {"aces": "high", "edge": "wrong", "odds": "set", "unit": "sips", "penalties": "rising", "bus_limit": 5, "order": "rounds", "pyramid": 4, "tie": "lose", "fourth": "have", "give": true, "row_values": "double", "tiebreak": "high-card", "bus": "higher-lower", "bus_length": 5, "bus_cost": "position", "hands": "open"}, "players": [{"name": "Zo\\u00eb"}, {"name": "B\\u00f6 \\ud83d\\ude8c"}, {"name": "O'Cy"}], "names": ["Zo\\u00eb", "B\\u00f6 \\ud83d\\ude8c", "O'Cy"]}
d5e1021cb6fbd688602b2c7d01d03631	1	{"format": 1, "game": "busfahrer", "rules": {"aces": "high", "edge": "wrong", "odds": "set", "unit": "sips", "penalties": "rising", "bus_limit": 5, "order": "rounds", "pyramid": 4, "tie": "lose", "fourth": "have", "give": true, "row_values": "double", "tiebreak": "high-card", "bus": "higher-lower", "bus_length": 5, "bus_cost": "position", "hands": "open"}, "players": [{"name": "Zo\\u00eb"}, {"name": "B\\u00f6 \\ud83d\\ude8c"}], "names": ["Zo\\u00eb", "B\\u00f6 \\ud83d\\ude8c"]}
b567ae824b0c340d2299398ad5acdd81	1	{"format": 1, "game": "family", "rules": {"aces": "low", "edge": "either", "odds": "set", "tie": "lose", "fourth": "suit"}, "players": [{"name": "Zo\\u00eb"}, {"name": "B\\u00f6 \\ud83d\\ude8c"}, {"name": "O'Cy"}], "names": ["Zo\\u00eb", "B\\u00f6 \\ud83d\\ude8c", "O'Cy"]}
a6df7f3bbc1d3a09fe65ee62277833fd	1	{"format": 1, "game": "family", "rules": {"aces": "low", "edge": "either", "odds": "set", "tie": "lose", "fourth": "suit"}, "players": [{"name": "Zo\\u00eb"}, {"name": "B\\u00f6 \\ud83d\\ude8c"}, {"name": "Robo", "cpu": "hard"}], "names": ["Zo\\u00eb", "B\\u00f6 \\ud83d\\ude8c", "Robo"]}
2f83a790325fe8330ff9c65b2d4dccd5	1	{"format": 1, "game": "bussen", "rules": {"aces": "high", "edge": "same", "odds": "set", "unit": "sips", "penalties": "flat", "bus_limit": 5, "order": "rounds", "pyramid": 3, "tie": "same", "fourth": "have", "give": false, "row_values": "single", "tiebreak": "low-card", "bus": "higher-lower", "bus_length": 5, "bus_cost": "position", "hands": "open"}, "players": [{"name": "Zo\\u00eb"}, {"name": "B\\u00f6 \\ud83d\\ude8c"}, {"name": "O'Cy"}], "names": ["Zo\\u00eb", "B\\u00f6 \\ud83d\\ude8c", "O'Cy"]}
4ca6d5f20a314f64dea91e2e196c08d1	1	{"format": 1, "game": "bussen", "rules": {"aces": "high", "edge": "same", "odds": "set", "unit": "sips", "penalties": "flat", "bus_limit": 5, "order": "rounds", "pyramid": 3, "tie": "same", "fourth": "have", "give": false, "row_values": "single", "tiebreak": "low-card", "bus": "higher-lower", "bus_length": 5, "bus_cost": "position", "hands": "open"}, "players": [{"name": "Zo\\u00eb"}, {"name": "B\\u00f6 \\ud83d\\ude8c"}], "names": ["Zo\\u00eb", "B\\u00f6 \\ud83d\\ude8c"]}
2e1d29a21def5d57f8e7f70437f26e27	1	{"format": 1, "game": "classic", "rules": {"aces": "high", "edge": "outside", "odds": "set", "unit": "points", "penalties": "rising", "bus_limit": 3, "order": "rounds", "pyramid": 3, "tie": "lose", "fourth": "suit", "give": false, "row_values": "single", "tiebreak": "low-card", "bus": "questions", "bus_length": 5, "bus_cost": "flat", "hands": "open"}, "players": [{"name": "Zo\\u00eb"}, {"name": "B\\u00f6 \\ud83d\\ude8c"}, {"name": "O'Cy"}], "names": ["Zo\\u00eb", "B\\u00f6 \\ud83d\\ude8c", "O'Cy"]}
b3985c17be56735ef57d487ed66c1e12	1	{"format": 1, "game": "classic", "rules": {"aces": "high", "edge": "outside", "odds": "set", "unit": "points", "penalties": "rising", "bus_limit": 3, "order": "rounds", "pyramid": 3, "tie": "lose", "fourth": "suit", "give": false, "row_values": "single", "tiebreak": "low-card", "bus": "questions", "bus_length": 5, "bus_cost": "flat", "hands": "open"}, "players": [{"name": "Zo\\u00eb"}, {"name": "B\\u00f6 \\ud83d\\ude8c"}], "names": ["Zo\\u00eb", "B\\u00f6 \\ud83d\\ude8c"]}
1991d9ac11dd1c53f8c9cd7c8f509eb7	1	{"format": 1, "game": "party", "rules": {"aces": "high", "edge": "outside", "odds": "set", "unit": "sips", "penalties": "rising", "bus_limit": 5, "order": "players", "pyramid": 0, "tie": "lose", "fourth": "suit", "give": false, "row_values": "single", "tiebreak": "low-card", "bus": "pictures", "bus_length": 5, "bus_cost": "flat", "hands": "open"}, "players": [{"name": "Zo\\u00eb"}, {"name": "B\\u00f6 \\ud83d\\ude8c"}, {"name": "O'Cy"}], "names": ["Zo\\u00eb", "B\\u00f6 \\ud83d\\ude8c", "O'Cy"]}
acadf34a0631116a2b0ccc11f4d406eb	1	{"format": 1, "game": "party", "rules": {"aces": "high", "edge": "outside", "odds": "set", "unit": "sips", "penalties": "rising", "bus_limit": 5, "order": "players", "pyramid": 0, "tie": "lose", "fourth": "suit", "give": false, "row_values": "single", "tiebreak": "low-card", "bus": "pictures", "bus_length": 5, "bus_cost": "flat", "hands": "open"}, "players": [{"name": "Zo\\u00eb"}, {"name": "B\\u00f6 \\ud83d\\ude8c"}, {"name": "Robo", "cpu": "hard"}], "names": ["Zo\\u00eb", "B\\u00f6 \\ud83d\\ude8c", "Robo"]}
c2a17d70ae83af62ef96b03de99b9e03	1	{"format": 1, "game": "party", "rules": {"aces": "high", "edge": "outside", "odds": "set", "unit": "sips", "penalties": "rising", "bus_limit": 3, "order": "players", "pyramid": 0, "tie": "lose", "fourth": "suit", "give": false, "row_values": "single", "tiebreak": "low-card", "bus": "questions", "bus_length": 5, "bus_cost": "flat", "hands": "open"}, "players": [{"name": "Zo\\u00eb"}, {"name": "B\\u00f6 \\ud83d\\ude8c"}, {"name": "O'Cy"}], "names": ["Zo\\u00eb", "B\\u00f6 \\ud83d\\ude8c", "O'Cy"]}
f0056d5a5beb3d9c8b010d3674c8fb6c	1	{"format": 1, "game": "party", "rules": {"aces": "high", "edge": "outside", "odds": "set", "unit": "sips", "penalties": "rising", "bus_limit": 3, "order": "players", "pyramid": 0, "tie": "lose", "fourth": "suit", "give": false, "row_values": "single", "tiebreak": "low-card", "bus": "questions", "bus_length": 5, "bus_cost": "flat", "hands": "open"}, "players": [{"name": "Zo\\u00eb"}, {"name": "B\\u00f6 \\ud83d\\ude8c"}], "names": ["Zo\\u00eb", "B\\u00f6 \\ud83d\\ude8c"]}
9364907ce5d4cc3de009d5682d899a83	1	{"format": 1, "game": "party", "rules": {"aces": "high", "edge": "outside", "odds": "set", "unit": "sips", "penalties": "rising", "bus_limit": 3, "order": "players", "pyramid": 0, "tie": "lose", "fourth": "suit", "give": false, "row_values": "single", "tiebreak": "low-card", "bus": "questions", "bus_length": 5, "bus_cost": "flat", "hands": "open"}, "players": [{"name": "Zo\\u00eb"}, {"name": "B\\u00f6 \\ud83d\\ude8c"}, {"name": "O'Cy"}], "names": ["Zo\\u00eb", "B\\u00f6 \\ud83d\\ude8c", "O'Cy"]}
9364907ce5d4cc3de009d5682d899a83	2	{"format": 1, "game": "party", "rules": {"aces": "high", "edge": "outside", "odds": "set", "unit": "sips", "penalties": "rising", "bus_limit": 3, "order": "players", "pyramid": 0, "tie": "lose", "fourth": "suit", "give": false, "row_values": "single", "tiebreak": "low-card", "bus": "questions", "bus_length": 5, "bus_cost": "flat", "hands": "open"}, "players": [{"name": "Zo\\u00eb"}, {"name": "B\\u00f6 \\ud83d\\ude8c"}, {"name": "O'Cy"}], "names": ["Zo\\u00eb", "B\\u00f6 \\ud83d\\ude8c", "O'Cy"]}
9364907ce5d4cc3de009d5682d899a83	3	{"format": 1, "game": "party", "rules": {"aces": "high", "edge": "outside", "odds": "set", "unit": "sips", "penalties": "rising", "bus_limit": 3, "order": "players", "pyramid": 0, "tie": "lose", "fourth": "suit", "give": false, "row_values": "single", "tiebreak": "low-card", "bus": "questions", "bus_length": 5, "bus_cost": "flat", "hands": "open"}, "players": [{"name": "Zo\\u00eb"}, {"name": "B\\u00f6 \\ud83d\\ude8c"}, {"name": "O'Cy"}], "names": ["Zo\\u00eb", "B\\u00f6 \\ud83d\\ude8c", "O'Cy"]}
44b714b658c77b27cd0e4e1a5d731fcd	1	{"format": 1, "game": "party", "rules": {"aces": "high", "edge": "outside", "odds": "set", "unit": "sips", "penalties": "rising", "bus_limit": 5, "order": "players", "pyramid": 0, "tie": "lose", "fourth": "suit", "give": false, "row_values": "single", "tiebreak": "low-card", "bus": "questions", "bus_length": 5, "bus_cost": "flat", "hands": "open"}, "players": [{"name": "Zo\\u00eb"}, {"name": "B\\u00f6 \\ud83d\\ude8c"}, {"name": "O'Cy"}], "names": ["Zo\\u00eb", "B\\u00f6 \\ud83d\\ude8c", "O'Cy"]}
d0c46efcbe7c3afe2c079497efa9c4e9	1	{"format": 1, "game": "party", "rules": {"aces": "high", "edge": "outside", "odds": "set", "unit": "sips", "penalties": "rising", "bus_limit": 5, "order": "players", "pyramid": 0, "tie": "lose", "fourth": "suit", "give": false, "row_values": "single", "tiebreak": "low-card", "bus": "questions", "bus_length": 5, "bus_cost": "flat", "hands": "open"}, "players": [{"name": "Zo\\u00eb"}, {"name": "B\\u00f6 \\ud83d\\ude8c"}, {"name": "O'Cy"}], "names": ["Zo\\u00eb", "B\\u00f6 \\ud83d\\ude8c", "O'Cy"]}
9359d8daca6d41e740323f6f3541d6ca	1	{"format": 1, "game": "party", "rules": {"aces": "high", "edge": "outside", "odds": "set", "unit": "sips", "penalties": "rising", "bus_limit": 5, "order": "players", "pyramid": 0, "tie": "lose", "fourth": "suit", "give": false, "row_values": "single", "tiebreak": "low-card", "bus": "questions", "bus_length": 5, "bus_cost": "flat", "hands": "open"}, "players": [{"name": "Zo\\u00eb"}, {"name": "Bea"}, {"name": "O'Cy"}], "names": ["Zo\\u00eb", "Bea", "O'Cy", "Dee"]}
b89b2258dd2250c59b2e505ffa2b5a09	1	{"format": 1, "game": "party", "rules": {"aces": "high", "edge": "outside", "odds": "set", "unit": "sips", "penalties": "rising", "bus_limit": 5, "order": "together", "pyramid": 0, "tie": "lose", "fourth": "suit", "give": false, "row_values": "single", "tiebreak": "low-card", "bus": "questions", "bus_length": 5, "bus_cost": "flat", "hands": "open"}, "players": [{"name": "Zo\\u00eb"}, {"name": "B\\u00f6 \\ud83d\\ude8c"}, {"name": "O'Cy"}], "names": ["Zo\\u00eb", "B\\u00f6 \\ud83d\\ude8c", "O'Cy"]}
84ebc0e70fdfb517a5c873835ab7d484	1	{"format": 1, "game": "hop-off", "rules": {"aces": "high", "edge": "outside", "odds": "set", "order": "players", "tie": "lose", "trips": 5, "jackpot": 16}, "players": [{"name": "Zo\\u00eb"}, {"name": "B\\u00f6 \\ud83d\\ude8c"}, {"name": "O'Cy"}], "names": ["Zo\\u00eb", "B\\u00f6 \\ud83d\\ude8c", "O'Cy"]}
c804762f0e878844e960ae401a8e811f	1	{"format": 1, "game": "hop-off", "rules": {"aces": "high", "edge": "outside", "odds": "set", "order": "players", "tie": "lose", "trips": 10, "jackpot": 16}, "players": [{"name": "Player 1"}], "daily": "2026-12-26", "names": ["Player 1"]}
54da43b0a954b842842c890abea4e4da	1	{"format": 1, "game": "party", "rules": {"aces": "high", "edge": "outside", "odds": "set", "unit": "sips", "penalties": "rising", "bus_limit": 3, "order": "players", "pyramid": 0, "tie": "lose", "fourth": "suit", "give": false, "row_values": "single", "tiebreak": "low-card", "bus": "questions", "bus_length": 5, "bus_cost": "flat", "hands": "open"}, "players": [{"name": "Zo\\u00eb"}, {"name": "B\\u00f6 \\ud83d\\ude8c"}, {"name": "O'Cy"}], "names": ["Zo\\u00eb", "B\\u00f6 \\ud83d\\ude8c", "O'Cy"]}
901b5bb82458054ee7da6096503cd7ca	1	{"format": 1, "game": "classic", "rules": {"aces": "low", "edge": "outside", "odds": "set", "unit": "points", "penalties": "rising", "bus_limit": null, "order": "rounds", "pyramid": 4, "tie": "lose", "fourth": "suit", "give": false, "row_values": "single", "tiebreak": "low-card", "bus": "questions", "bus_length": 5, "bus_cost": "flat", "hands": "open"}, "players": [{"name": "Zo\\u00eb"}, {"name": "B\\u00f6 \\ud83d\\ude8c"}, {"name": "O'Cy"}], "names": ["Zo\\u00eb", "B\\u00f6 \\ud83d\\ude8c", "O'Cy"]}
263cc3be699ef75c2c1b3f0daded52f2	1	{"format": 1, "game": "classic", "rules": {"aces": "high", "edge": "outside", "odds": "set", "unit": "points", "penalties": "rising", "bus_limit": 3, "order": "rounds", "pyramid": 5, "tie": "lose", "fourth": "suit", "give": false, "row_values": "single", "tiebreak": "low-card", "bus": "questions", "bus_length": 5, "bus_cost": "flat", "hands": "open"}, "players": [{"name": "Ada"}, {"name": "Robo", "cpu": "hard"}], "names": ["Ada", "Robo"]}
bf8058e70723889d6d39dbc77c05cfe4	1	{"format": 1, "game": "party", "rules": {"aces": "high", "edge": "outside", "odds": "set", "unit": "sips", "penalties": "rising", "bus_limit": null, "order": "players", "pyramid": 0, "tie": "lose", "fourth": "suit", "give": false, "row_values": "single", "tiebreak": "low-card", "bus": "questions", "bus_length": 5, "bus_cost": "flat", "hands": "open"}, "players": [{"name": "Zo\\u00eb"}], "names": ["Zo\\u00eb"]}
b062ca665bc2df3d271b0d83819bd929	1	{"format": 1, "game": "bluff", "rules": {"aces": "high", "edge": "outside", "odds": "set", "unit": "sips", "penalties": "flat", "bus_limit": 5, "order": "together", "pyramid": 4, "tie": "lose", "fourth": "suit", "give": false, "row_values": "single", "tiebreak": "low-card", "bus": "questions", "bus_length": 5, "bus_cost": "flat", "hands": "hidden"}, "players": [{"name": "Ada"}, {"name": "Bo"}], "names": ["Ada", "Bo"]}
\.
COPY public.moves (room, number, version, entry) FROM stdin;
a80d0ad4c4c83d9c6727d8a96f7228d0	1	0	{"move": "red", "card": "2S"}
a80d0ad4c4c83d9c6727d8a96f7228d0	1	1	{"move": "higher", "card": "4H"}
a80d0ad4c4c83d9c6727d8a96f7228d0	1	2	{"move": "outside", "card": "KC"}
a80d0ad4c4c83d9c6727d8a96f7228d0	1	3	{"move": "diamonds", "card": "JH"}
a80d0ad4c4c83d9c6727d8a96f7228d0	1	4	{"move": "red", "card": "5D"}
1bffe62ae2f3c9ce6eb86af1391af218	1	0	{"move": "red", "card": "9C"}
1bffe62ae2f3c9ce6eb86af1391af218	1	1	{"move": "lower", "card": "10C"}
1bffe62ae2f3c9ce6eb86af1391af218	1	2	{"move": "outside", "card": "KD"}
1bffe62ae2f3c9ce6eb86af1391af218	1	3	{"move": "hearts", "card": "KH"}
1bffe62ae2f3c9ce6eb86af1391af218	1	4	{"move": "red", "card": "9H"}
6b8bb8b6e599c634089061e4d9a08571	1	0	{"move": "red", "card": "3H"}
d5e1021cb6fbd688602b2c7d01d03631	1	0	{"move": "red", "card": "9H"}
b567ae824b0c340d2299398ad5acdd81	1	0	{"move": "red", "card": "AS"}
b567ae824b0c340d2299398ad5acdd81	1	1	{"move": "red", "card": "AH"}
b567ae824b0c340d2299398ad5acdd81	1	2	{"move": "higher", "card": "6S"}
b567ae824b0c340d2299398ad5acdd81	1	3	{"move": "outside", "card": "KD"}
b567ae824b0c340d2299398ad5acdd81	1	4	{"move": "clubs", "card": "5H"}
b567ae824b0c340d2299398ad5acdd81	1	5	{"move": "red", "card": "4H"}
a6df7f3bbc1d3a09fe65ee62277833fd	1	0	{"move": "red", "card": "KS"}
a6df7f3bbc1d3a09fe65ee62277833fd	1	1	{"move": "red", "card": "KD"}
a6df7f3bbc1d3a09fe65ee62277833fd	1	2	{"move": "lower", "card": "7H"}
a6df7f3bbc1d3a09fe65ee62277833fd	1	3	{"move": "outside", "card": "AH"}
a6df7f3bbc1d3a09fe65ee62277833fd	1	4	{"move": "clubs", "card": "2S"}
a6df7f3bbc1d3a09fe65ee62277833fd	1	5	{"move": "black", "card": "QD"}
2f83a790325fe8330ff9c65b2d4dccd5	1	0	{"move": "red", "card": "6H"}
2f83a790325fe8330ff9c65b2d4dccd5	1	1	{"move": "red", "card": "7S"}
2f83a790325fe8330ff9c65b2d4dccd5	1	2	{"move": "red", "card": "8D"}
2f83a790325fe8330ff9c65b2d4dccd5	1	3	{"move": "higher", "card": "5H"}
2f83a790325fe8330ff9c65b2d4dccd5	1	4	{"move": "higher", "card": "KH"}
2f83a790325fe8330ff9c65b2d4dccd5	1	5	{"move": "higher", "card": "AS"}
2f83a790325fe8330ff9c65b2d4dccd5	1	6	{"move": "outside", "card": "9H"}
2f83a790325fe8330ff9c65b2d4dccd5	1	7	{"move": "outside", "card": "QH"}
2f83a790325fe8330ff9c65b2d4dccd5	1	8	{"move": "outside", "card": "4H"}
2f83a790325fe8330ff9c65b2d4dccd5	1	9	{"move": "new", "card": "6S"}
2f83a790325fe8330ff9c65b2d4dccd5	1	10	{"move": "new", "card": "10C"}
2f83a790325fe8330ff9c65b2d4dccd5	1	11	{"move": "have", "card": "8H"}
2f83a790325fe8330ff9c65b2d4dccd5	1	12	{"move": "flip", "card": "2H"}
2f83a790325fe8330ff9c65b2d4dccd5	1	13	{"move": "flip", "card": "2S"}
4ca6d5f20a314f64dea91e2e196c08d1	1	0	{"move": "red", "card": "JS"}
4ca6d5f20a314f64dea91e2e196c08d1	1	1	{"move": "red", "card": "3D"}
4ca6d5f20a314f64dea91e2e196c08d1	1	2	{"move": "lower", "card": "9C"}
4ca6d5f20a314f64dea91e2e196c08d1	1	3	{"move": "higher", "card": "4S"}
4ca6d5f20a314f64dea91e2e196c08d1	1	4	{"move": "outside", "card": "5S"}
4ca6d5f20a314f64dea91e2e196c08d1	1	5	{"move": "outside", "card": "4D"}
4ca6d5f20a314f64dea91e2e196c08d1	1	6	{"move": "new", "card": "4C"}
4ca6d5f20a314f64dea91e2e196c08d1	1	7	{"move": "new", "card": "8S"}
4ca6d5f20a314f64dea91e2e196c08d1	1	8	{"move": "flip", "card": "2S"}
4ca6d5f20a314f64dea91e2e196c08d1	1	9	{"move": "flip", "card": "5D"}
2e1d29a21def5d57f8e7f70437f26e27	1	0	{"move": "red", "card": "8H"}
2e1d29a21def5d57f8e7f70437f26e27	1	1	{"move": "red", "card": "10C"}
2e1d29a21def5d57f8e7f70437f26e27	1	2	{"move": "red", "card": "9S"}
2e1d29a21def5d57f8e7f70437f26e27	1	3	{"move": "higher", "card": "7C"}
2e1d29a21def5d57f8e7f70437f26e27	1	4	{"move": "lower", "card": "KD"}
2e1d29a21def5d57f8e7f70437f26e27	1	5	{"move": "lower", "card": "7H"}
2e1d29a21def5d57f8e7f70437f26e27	1	6	{"move": "outside", "card": "8S"}
2e1d29a21def5d57f8e7f70437f26e27	1	7	{"move": "outside", "card": "QD"}
2e1d29a21def5d57f8e7f70437f26e27	1	8	{"move": "outside", "card": "JS"}
2e1d29a21def5d57f8e7f70437f26e27	1	9	{"move": "diamonds", "card": "2S"}
2e1d29a21def5d57f8e7f70437f26e27	1	10	{"move": "hearts", "card": "8D"}
2e1d29a21def5d57f8e7f70437f26e27	1	11	{"move": "diamonds", "card": "QS"}
2e1d29a21def5d57f8e7f70437f26e27	1	12	{"move": "flip", "card": "6S"}
2e1d29a21def5d57f8e7f70437f26e27	1	13	{"move": "flip", "card": "6D"}
2e1d29a21def5d57f8e7f70437f26e27	1	14	{"move": "flip", "card": "9C"}
2e1d29a21def5d57f8e7f70437f26e27	1	15	{"move": "keep"}
2e1d29a21def5d57f8e7f70437f26e27	1	16	{"move": "flip", "card": "5S"}
2e1d29a21def5d57f8e7f70437f26e27	1	17	{"move": "flip", "card": "AH"}
2e1d29a21def5d57f8e7f70437f26e27	1	18	{"move": "flip", "card": "4S"}
b3985c17be56735ef57d487ed66c1e12	1	0	{"move": "red", "card": "9C"}
b3985c17be56735ef57d487ed66c1e12	1	1	{"move": "red", "card": "10C"}
b3985c17be56735ef57d487ed66c1e12	1	2	{"move": "lower", "card": "5D"}
b3985c17be56735ef57d487ed66c1e12	1	3	{"move": "lower", "card": "5H"}
b3985c17be56735ef57d487ed66c1e12	1	4	{"move": "outside", "card": "QC"}
b3985c17be56735ef57d487ed66c1e12	1	5	{"move": "outside", "card": "JS"}
b3985c17be56735ef57d487ed66c1e12	1	6	{"move": "hearts", "card": "QD"}
b3985c17be56735ef57d487ed66c1e12	1	7	{"move": "diamonds", "card": "JH"}
b3985c17be56735ef57d487ed66c1e12	1	8	{"move": "flip", "card": "8C"}
b3985c17be56735ef57d487ed66c1e12	1	9	{"move": "flip", "card": "6S"}
b3985c17be56735ef57d487ed66c1e12	1	10	{"move": "flip", "card": "KH"}
b3985c17be56735ef57d487ed66c1e12	1	11	{"move": "flip", "card": "6H"}
b3985c17be56735ef57d487ed66c1e12	1	12	{"move": "flip", "card": "JC"}
b3985c17be56735ef57d487ed66c1e12	1	13	{"move": "keep"}
b3985c17be56735ef57d487ed66c1e12	1	14	{"move": "flip", "card": "KD"}
1991d9ac11dd1c53f8c9cd7c8f509eb7	1	0	{"move": "red", "card": "QH"}
1991d9ac11dd1c53f8c9cd7c8f509eb7	1	1	{"move": "lower", "card": "5D"}
1991d9ac11dd1c53f8c9cd7c8f509eb7	1	2	{"move": "outside", "card": "4S"}
1991d9ac11dd1c53f8c9cd7c8f509eb7	1	3	{"move": "clubs", "card": "AC"}
1991d9ac11dd1c53f8c9cd7c8f509eb7	1	4	{"move": "red", "card": "AD"}
1991d9ac11dd1c53f8c9cd7c8f509eb7	1	5	{"move": "lower", "card": "5S"}
1991d9ac11dd1c53f8c9cd7c8f509eb7	1	6	{"move": "inside", "card": "9S"}
1991d9ac11dd1c53f8c9cd7c8f509eb7	1	7	{"move": "hearts", "card": "8D"}
1991d9ac11dd1c53f8c9cd7c8f509eb7	1	8	{"move": "red", "card": "10H"}
1991d9ac11dd1c53f8c9cd7c8f509eb7	1	9	{"move": "lower", "card": "JC"}
1991d9ac11dd1c53f8c9cd7c8f509eb7	1	10	{"move": "outside", "card": "6S"}
1991d9ac11dd1c53f8c9cd7c8f509eb7	1	11	{"move": "diamonds", "card": "10S"}
acadf34a0631116a2b0ccc11f4d406eb	1	0	{"move": "red", "card": "6S"}
acadf34a0631116a2b0ccc11f4d406eb	1	1	{"move": "higher", "card": "QC"}
acadf34a0631116a2b0ccc11f4d406eb	1	2	{"move": "outside", "card": "KC"}
acadf34a0631116a2b0ccc11f4d406eb	1	3	{"move": "hearts", "card": "6D"}
acadf34a0631116a2b0ccc11f4d406eb	1	4	{"move": "red", "card": "9C"}
acadf34a0631116a2b0ccc11f4d406eb	1	5	{"move": "lower", "card": "10H"}
acadf34a0631116a2b0ccc11f4d406eb	1	6	{"move": "outside", "card": "10S"}
acadf34a0631116a2b0ccc11f4d406eb	1	7	{"move": "diamonds", "card": "2C"}
acadf34a0631116a2b0ccc11f4d406eb	1	8	{"move": "red", "card": "QS"}
acadf34a0631116a2b0ccc11f4d406eb	1	9	{"move": "lower", "card": "8D"}
acadf34a0631116a2b0ccc11f4d406eb	1	10	{"move": "outside", "card": "8S"}
acadf34a0631116a2b0ccc11f4d406eb	1	11	{"move": "hearts", "card": "KS"}
c2a17d70ae83af62ef96b03de99b9e03	1	0	{"move": "red", "card": "5C"}
c2a17d70ae83af62ef96b03de99b9e03	1	1	{"move": "higher", "card": "KC"}
c2a17d70ae83af62ef96b03de99b9e03	1	2	{"move": "inside", "card": "5D"}
c2a17d70ae83af62ef96b03de99b9e03	1	3	{"move": "hearts", "card": "4S"}
c2a17d70ae83af62ef96b03de99b9e03	1	4	{"move": "red", "card": "KD"}
c2a17d70ae83af62ef96b03de99b9e03	1	5	{"move": "lower", "card": "3C"}
c2a17d70ae83af62ef96b03de99b9e03	1	6	{"move": "inside", "card": "AC"}
c2a17d70ae83af62ef96b03de99b9e03	1	7	{"move": "hearts", "card": "6C"}
c2a17d70ae83af62ef96b03de99b9e03	1	8	{"move": "red", "card": "2H"}
c2a17d70ae83af62ef96b03de99b9e03	1	9	{"move": "higher", "card": "KS"}
c2a17d70ae83af62ef96b03de99b9e03	1	10	{"move": "inside", "card": "5H"}
c2a17d70ae83af62ef96b03de99b9e03	1	11	{"move": "diamonds", "card": "9S"}
c2a17d70ae83af62ef96b03de99b9e03	1	12	{"move": "red", "card": "7D"}
c2a17d70ae83af62ef96b03de99b9e03	1	13	{"move": "higher", "card": "4D"}
c2a17d70ae83af62ef96b03de99b9e03	1	14	{"move": "red", "card": "JC"}
c2a17d70ae83af62ef96b03de99b9e03	1	15	{"move": "red", "card": "3H"}
c2a17d70ae83af62ef96b03de99b9e03	1	16	{"move": "higher", "card": "QC"}
c2a17d70ae83af62ef96b03de99b9e03	1	17	{"move": "inside", "card": "QS"}
f0056d5a5beb3d9c8b010d3674c8fb6c	1	0	{"move": "red", "card": "5S"}
f0056d5a5beb3d9c8b010d3674c8fb6c	1	1	{"move": "higher", "card": "6C"}
f0056d5a5beb3d9c8b010d3674c8fb6c	1	2	{"move": "outside", "card": "QD"}
f0056d5a5beb3d9c8b010d3674c8fb6c	1	3	{"move": "hearts", "card": "4C"}
f0056d5a5beb3d9c8b010d3674c8fb6c	1	4	{"move": "red", "card": "3C"}
f0056d5a5beb3d9c8b010d3674c8fb6c	1	5	{"move": "higher", "card": "KH"}
f0056d5a5beb3d9c8b010d3674c8fb6c	1	6	{"move": "inside", "card": "QC"}
f0056d5a5beb3d9c8b010d3674c8fb6c	1	7	{"move": "diamonds", "card": "10H"}
f0056d5a5beb3d9c8b010d3674c8fb6c	1	8	{"move": "flip", "card": "7H"}
f0056d5a5beb3d9c8b010d3674c8fb6c	1	9	{"move": "flip", "card": "JS"}
f0056d5a5beb3d9c8b010d3674c8fb6c	1	10	{"move": "red", "card": "JD"}
f0056d5a5beb3d9c8b010d3674c8fb6c	1	11	{"move": "lower", "card": "AS"}
f0056d5a5beb3d9c8b010d3674c8fb6c	1	12	{"move": "red", "card": "2D"}
f0056d5a5beb3d9c8b010d3674c8fb6c	1	13	{"move": "higher", "card": "10D"}
f0056d5a5beb3d9c8b010d3674c8fb6c	1	14	{"move": "inside", "card": "4H"}
f0056d5a5beb3d9c8b010d3674c8fb6c	1	15	{"move": "clubs", "card": "KD"}
f0056d5a5beb3d9c8b010d3674c8fb6c	1	16	{"move": "red", "card": "AC"}
9364907ce5d4cc3de009d5682d899a83	1	0	{"move": "red", "card": "4C"}
9364907ce5d4cc3de009d5682d899a83	1	1	{"move": "higher", "card": "QC"}
9364907ce5d4cc3de009d5682d899a83	1	2	{"move": "inside", "card": "8S"}
9364907ce5d4cc3de009d5682d899a83	1	3	{"move": "hearts", "card": "8H"}
9364907ce5d4cc3de009d5682d899a83	1	4	{"move": "red", "card": "KS"}
9364907ce5d4cc3de009d5682d899a83	1	5	{"move": "lower", "card": "5H"}
9364907ce5d4cc3de009d5682d899a83	1	6	{"move": "inside", "card": "JH"}
9364907ce5d4cc3de009d5682d899a83	1	7	{"move": "diamonds", "card": "5S"}
9364907ce5d4cc3de009d5682d899a83	1	8	{"move": "red", "card": "3H"}
9364907ce5d4cc3de009d5682d899a83	1	9	{"move": "higher", "card": "JD"}
9364907ce5d4cc3de009d5682d899a83	1	10	{"move": "inside", "card": "9S"}
9364907ce5d4cc3de009d5682d899a83	1	11	{"move": "clubs", "card": "6C"}
9364907ce5d4cc3de009d5682d899a83	1	12	{"move": "red", "card": "QD"}
9364907ce5d4cc3de009d5682d899a83	1	13	{"move": "lower", "card": "5C"}
9364907ce5d4cc3de009d5682d899a83	1	14	{"move": "outside", "card": "4D"}
9364907ce5d4cc3de009d5682d899a83	1	15	{"move": "hearts", "card": "AS"}
9364907ce5d4cc3de009d5682d899a83	1	16	{"move": "red", "card": "4S"}
9364907ce5d4cc3de009d5682d899a83	1	17	{"move": "red", "card": "9C"}
9364907ce5d4cc3de009d5682d899a83	2	0	{"move": "red", "card": "2H"}
9364907ce5d4cc3de009d5682d899a83	2	1	{"move": "higher", "card": "5H"}
9364907ce5d4cc3de009d5682d899a83	2	2	{"move": "outside", "card": "9C"}
9364907ce5d4cc3de009d5682d899a83	2	3	{"move": "diamonds", "card": "JC"}
9364907ce5d4cc3de009d5682d899a83	2	4	{"move": "red", "card": "4H"}
9364907ce5d4cc3de009d5682d899a83	2	5	{"move": "higher", "card": "10C"}
9364907ce5d4cc3de009d5682d899a83	2	6	{"move": "outside", "card": "10D"}
9364907ce5d4cc3de009d5682d899a83	2	7	{"move": "spades", "card": "KC"}
9364907ce5d4cc3de009d5682d899a83	2	8	{"move": "red", "card": "3C"}
9364907ce5d4cc3de009d5682d899a83	2	9	{"move": "higher", "card": "4C"}
9364907ce5d4cc3de009d5682d899a83	2	10	{"move": "outside", "card": "2D"}
9364907ce5d4cc3de009d5682d899a83	2	11	{"move": "hearts", "card": "QS"}
9364907ce5d4cc3de009d5682d899a83	2	12	{"move": "red", "card": "7C"}
9364907ce5d4cc3de009d5682d899a83	2	13	{"move": "red", "card": "7D"}
9364907ce5d4cc3de009d5682d899a83	2	14	{"move": "higher", "card": "AS"}
9364907ce5d4cc3de009d5682d899a83	2	15	{"move": "outside", "card": "AD"}
9364907ce5d4cc3de009d5682d899a83	2	16	{"move": "hearts", "card": "QD"}
9364907ce5d4cc3de009d5682d899a83	2	17	{"move": "red", "card": "QH"}
9364907ce5d4cc3de009d5682d899a83	2	18	{"move": "lower", "card": "2C"}
9364907ce5d4cc3de009d5682d899a83	2	19	{"move": "inside", "card": "8D"}
9364907ce5d4cc3de009d5682d899a83	2	20	{"move": "spades", "card": "10S"}
9364907ce5d4cc3de009d5682d899a83	3	0	{"move": "red", "card": "10C"}
9364907ce5d4cc3de009d5682d899a83	3	1	{"move": "lower", "card": "9D"}
9364907ce5d4cc3de009d5682d899a83	3	2	{"move": "outside", "card": "6C"}
9359d8daca6d41e740323f6f3541d6ca	1	0	{"move": "red", "card": "9C"}
9359d8daca6d41e740323f6f3541d6ca	1	1	{"move": "lower", "card": "8D"}
9359d8daca6d41e740323f6f3541d6ca	1	2	{"move": "join", "name": "Dee"}
9359d8daca6d41e740323f6f3541d6ca	1	3	{"move": "leave", "seat": 2}
84ebc0e70fdfb517a5c873835ab7d484	1	0	{"move": "red", "card": "6S"}
84ebc0e70fdfb517a5c873835ab7d484	1	1	{"move": "red", "card": "5H"}
c804762f0e878844e960ae401a8e811f	1	0	{"move": "red", "card": "2D"}
c804762f0e878844e960ae401a8e811f	1	1	{"move": "higher", "card": "JS"}
c804762f0e878844e960ae401a8e811f	1	2	{"move": "inside", "card": "4S"}
54da43b0a954b842842c890abea4e4da	1	0	{"move": "red", "card": "QC"}
54da43b0a954b842842c890abea4e4da	1	1	{"move": "lower", "card": "AD"}
54da43b0a954b842842c890abea4e4da	1	2	{"move": "outside", "card": "7S"}
54da43b0a954b842842c890abea4e4da	1	3	{"move": "hearts", "card": "9D"}
54da43b0a954b842842c890abea4e4da	1	4	{"move": "red", "card": "KD"}
54da43b0a954b842842c890abea4e4da	1	5	{"move": "lower", "card": "6H"}
54da43b0a954b842842c890abea4e4da	1	6	{"move": "outside", "card": "6C"}
54da43b0a954b842842c890abea4e4da	1	7	{"move": "spades", "card": "QD"}
54da43b0a954b842842c890abea4e4da	1	8	{"move": "red", "card": "KH"}
54da43b0a954b842842c890abea4e4da	1	9	{"move": "lower", "card": "5D"}
54da43b0a954b842842c890abea4e4da	1	10	{"move": "inside", "card": "10D"}
54da43b0a954b842842c890abea4e4da	1	11	{"move": "clubs", "card": "4S"}
54da43b0a954b842842c890abea4e4da	1	12	{"move": "red", "card": "JD"}
54da43b0a954b842842c890abea4e4da	1	13	{"move": "lower", "card": "6D"}
54da43b0a954b842842c890abea4e4da	1	14	{"move": "outside", "card": "AC"}
54da43b0a954b842842c890abea4e4da	1	15	{"move": "hearts", "card": "4C"}
54da43b0a954b842842c890abea4e4da	1	16	{"move": "red", "card": "2D"}
54da43b0a954b842842c890abea4e4da	1	17	{"move": "higher", "card": "QH"}
54da43b0a954b842842c890abea4e4da	1	18	{"move": "inside", "card": "JH"}
54da43b0a954b842842c890abea4e4da	1	19	{"move": "clubs", "card": "AS"}
54da43b0a954b842842c890abea4e4da	1	20	{"move": "red", "card": "9S"}
263cc3be699ef75c2c1b3f0daded52f2	1	0	{"move": "red", "card": "JC"}
263cc3be699ef75c2c1b3f0daded52f2	1	1	{"move": "red", "card": "AC"}
263cc3be699ef75c2c1b3f0daded52f2	1	2	{"move": "lower", "card": "4C"}
263cc3be699ef75c2c1b3f0daded52f2	1	3	{"move": "lower", "card": "JS"}
263cc3be699ef75c2c1b3f0daded52f2	1	4	{"move": "outside", "card": "3H"}
263cc3be699ef75c2c1b3f0daded52f2	1	5	{"move": "outside", "card": "5D"}
bf8058e70723889d6d39dbc77c05cfe4	1	0	{"move": "red", "card": "8H"}
bf8058e70723889d6d39dbc77c05cfe4	1	1	{"move": "higher", "card": "5S"}
bf8058e70723889d6d39dbc77c05cfe4	1	2	{"move": "red", "card": "JC"}
bf8058e70723889d6d39dbc77c05cfe4	1	3	{"move": "red", "card": "QH"}
bf8058e70723889d6d39dbc77c05cfe4	1	4	{"move": "lower", "card": "10H"}
bf8058e70723889d6d39dbc77c05cfe4	1	5	{"move": "outside", "card": "JS"}
bf8058e70723889d6d39dbc77c05cfe4	1	6	{"move": "red", "card": "10D"}
bf8058e70723889d6d39dbc77c05cfe4	1	7	{"move": "lower", "card": "10S"}
bf8058e70723889d6d39dbc77c05cfe4	1	8	{"move": "red", "card": "AD"}
bf8058e70723889d6d39dbc77c05cfe4	1	9	{"move": "lower", "card": "KS"}
bf8058e70723889d6d39dbc77c05cfe4	1	10	{"move": "outside", "card": "2D"}
bf8058e70723889d6d39dbc77c05cfe4	1	11	{"move": "hearts", "card": "7C"}
bf8058e70723889d6d39dbc77c05cfe4	1	12	{"move": "red", "card": "4S"}
bf8058e70723889d6d39dbc77c05cfe4	1	13	{"move": "red", "card": "5D"}
bf8058e70723889d6d39dbc77c05cfe4	1	14	{"move": "higher", "card": "9C"}
bf8058e70723889d6d39dbc77c05cfe4	1	15	{"move": "outside", "card": "4C"}
bf8058e70723889d6d39dbc77c05cfe4	1	16	{"move": "hearts", "card": "KC"}
bf8058e70723889d6d39dbc77c05cfe4	1	17	{"move": "red", "card": "2H"}
bf8058e70723889d6d39dbc77c05cfe4	1	18	{"move": "higher", "card": "QS"}
bf8058e70723889d6d39dbc77c05cfe4	1	19	{"move": "inside", "card": "9H"}
bf8058e70723889d6d39dbc77c05cfe4	1	20	{"move": "diamonds", "card": "5C"}
bf8058e70723889d6d39dbc77c05cfe4	1	21	{"move": "red", "card": "8C"}
bf8058e70723889d6d39dbc77c05cfe4	1	22	{"move": "red", "card": "7S"}
bf8058e70723889d6d39dbc77c05cfe4	1	23	{"move": "red", "card": "2C"}
bf8058e70723889d6d39dbc77c05cfe4	1	24	{"move": "red", "card": "3H"}
bf8058e70723889d6d39dbc77c05cfe4	1	25	{"move": "higher", "card": "2S"}
bf8058e70723889d6d39dbc77c05cfe4	1	26	{"move": "red", "card": "AC"}
bf8058e70723889d6d39dbc77c05cfe4	1	27	{"move": "red", "card": "7H"}
bf8058e70723889d6d39dbc77c05cfe4	1	28	{"move": "higher", "card": "6C"}
bf8058e70723889d6d39dbc77c05cfe4	1	29	{"move": "red", "card": "7D"}
bf8058e70723889d6d39dbc77c05cfe4	1	30	{"move": "higher", "card": "6S"}
bf8058e70723889d6d39dbc77c05cfe4	1	31	{"move": "red", "card": "9D"}
bf8058e70723889d6d39dbc77c05cfe4	1	32	{"move": "lower", "card": "JD"}
bf8058e70723889d6d39dbc77c05cfe4	1	33	{"move": "red", "card": "9S"}
bf8058e70723889d6d39dbc77c05cfe4	1	34	{"move": "red", "card": "AH"}
bf8058e70723889d6d39dbc77c05cfe4	1	35	{"move": "lower", "card": "JH"}
bf8058e70723889d6d39dbc77c05cfe4	1	36	{"move": "outside", "card": "8D"}
bf8058e70723889d6d39dbc77c05cfe4	1	37	{"move": "clubs", "card": "8S"}
bf8058e70723889d6d39dbc77c05cfe4	1	38	{"move": "red", "card": "4H"}
bf8058e70723889d6d39dbc77c05cfe4	1	39	{"move": "higher", "card": "3S"}
bf8058e70723889d6d39dbc77c05cfe4	1	40	{"move": "red", "card": "KH"}
bf8058e70723889d6d39dbc77c05cfe4	1	41	{"move": "lower", "card": "4D"}
bf8058e70723889d6d39dbc77c05cfe4	1	42	{"move": "inside", "card": "5H"}
bf8058e70723889d6d39dbc77c05cfe4	1	43	{"move": "clubs", "card": "3C"}
b062ca665bc2df3d271b0d83819bd929	1	0	{"move": "red", "card": "4C"}
b062ca665bc2df3d271b0d83819bd929	1	1	{"move": "red", "card": "6H"}
b062ca665bc2df3d271b0d83819bd929	1	2	{"move": "higher", "card": "4D"}
b062ca665bc2df3d271b0d83819bd929	1	3	{"move": "higher", "card": "7S"}
b062ca665bc2df3d271b0d83819bd929	1	4	{"move": "inside", "card": "QS"}
b062ca665bc2df3d271b0d83819bd929	1	5	{"move": "inside", "card": "6S"}
b062ca665bc2df3d271b0d83819bd929	1	6	{"move": "hearts", "card": "KH"}
b062ca665bc2df3d271b0d83819bd929	1	7	{"move": "hearts", "card": "2S"}
b062ca665bc2df3d271b0d83819bd929	1	8	{"move": "flip", "card": "QH"}
b062ca665bc2df3d271b0d83819bd929	1	9	{"move": "give", "to": 1}
b062ca665bc2df3d271b0d83819bd929	1	10	{"move": "give", "to": 0}
\.
COPY public.ride_the_bus (format) FROM stdin;
2
\.
COPY public.rooms (id, code, data, revision, number, version, idle_since, ancestors) FROM stdin;
a80d0ad4c4c83d9c6727d8a96f7228d0	JHHKMH	{"id": "a80d0ad4c4c83d9c6727d8a96f7228d0", "host": "ddd4180e5930e7fa50d31bd5db3a5cfed80072fa08ee1387a4b5be9e17c67fb4", "owner": "ddd4180e5930e7fa50d31bd5db3a5cfed80072fa08ee1387a4b5be9e17c67fb4", "television": "", "code": "JHHKMH", "locked": false, "at_once": false, "clock": 0, "deadline": 0, "sip_cap": null, "number": 1, "earlier_games": 0, "seen": 0, "game": "party", "rules": {"aces": "low", "edge": "same", "odds": "set", "unit": "sips", "penalties": "rising", "bus_limit": 5, "order": "players", "pyramid": 0, "tie": "lose", "fourth": "suit", "give": false, "row_values": "single", "tiebreak": "low-card", "bus": "questions", "bus_length": 5, "bus_cost": "flat", "hands": "open"}, "members": [{"id": 0, "name": "Zo\\u00eb", "device": "ddd4180e5930e7fa50d31bd5db3a5cfed80072fa08ee1387a4b5be9e17c67fb4", "face": "cat"}, {"id": 1, "name": "B\\u00f6 \\ud83d\\ude8c", "device": "b2de9592b6cf26ebd44a70fd5e7e8c3961c1cb089e22954085663a9001e03b0f", "face": "bear"}, {"id": 2, "name": "O'Cy", "device": "fe574523a2d94dcdc769c2f5733d2a5f65271cab0ce69db53860b22679bccbe0", "face": "rabbit"}], "seals": [], "cut_short": [], "claims": [], "notices": [], "seats": [0, 1, 2], "owner_places": [], "away": [], "nudged": [], "podium": []}	1798276445101568	1	5	0	1798276445036861 1798276444972878 1798276444919232 1798276444873920 1798276444460521 1798276444411136 1798276444371637 1798276444293944 1798276443485299 
6b8bb8b6e599c634089061e4d9a08571	PMWZBR	{"id": "6b8bb8b6e599c634089061e4d9a08571", "host": "2dc0ea5b4f9cf37a7ba899fde3746a9e351a6a317815df86d5c7d226a67803e4", "owner": "2dc0ea5b4f9cf37a7ba899fde3746a9e351a6a317815df86d5c7d226a67803e4", "television": "", "code": "PMWZBR", "locked": false, "at_once": false, "clock": 0, "deadline": 0, "sip_cap": null, "number": 1, "earlier_games": 0, "seen": 0, "game": "busfahrer", "rules": {"aces": "high", "edge": "wrong", "odds": "set", "unit": "sips", "penalties": "rising", "bus_limit": 5, "order": "rounds", "pyramid": 4, "tie": "lose", "fourth": "have", "give": true, "row_values": "double", "tiebreak": "high-card", "bus": "higher-lower", "bus_length": 5, "bus_cost": "position", "hands": "open"}, "members": [{"id": 0, "name": "Zo\\u00eb", "device": "2dc0ea5b4f9cf37a7ba899fde3746a9e351a6a317815df86d5c7d226a67803e4", "face": "cat"}, {"id": 1, "name": "B\\u00f6 \\ud83d\\ude8c", "device": "17c45bba01102279696519ff24c9f8df7f0e61ea94233aad99cf9e09774c77ee", "face": "bear"}, {"id": 2, "name": "O'Cy", "device": "0a10748f16f0f21840b6c5095fc623217b138d38e1f32306aa371949464aae2a", "face": "rabbit"}], "seals": [], "cut_short": [], "claims": [], "notices": [], "seats": [0, 1, 2], "owner_places": [], "away": [], "nudged": [], "podium": []}	1798276445947031	1	1	0	1798276445870504 1798276445827691 1798276445780297 1798276445699873 1798276445648565 
1bffe62ae2f3c9ce6eb86af1391af218	\N	{"id": "1bffe62ae2f3c9ce6eb86af1391af218", "host": "3dda3f42d13d6c9bc31663c8c47723dfcf18600eb1b6472e6a94f227d26612b0", "owner": "3dda3f42d13d6c9bc31663c8c47723dfcf18600eb1b6472e6a94f227d26612b0", "television": "", "code": null, "locked": false, "at_once": null, "clock": 0, "deadline": 0, "sip_cap": null, "number": 1, "earlier_games": 0, "seen": 0, "game": "party", "rules": {"aces": "low", "edge": "same", "odds": "set", "unit": "sips", "penalties": "rising", "bus_limit": 5, "order": "players", "pyramid": 0, "tie": "lose", "fourth": "suit", "give": false, "row_values": "single", "tiebreak": "low-card", "bus": "questions", "bus_length": 5, "bus_cost": "flat", "hands": "open"}, "members": [{"id": 0, "name": "Zo\\u00eb", "device": "3dda3f42d13d6c9bc31663c8c47723dfcf18600eb1b6472e6a94f227d26612b0", "face": "cat"}, {"id": 1, "name": "B\\u00f6 \\ud83d\\ude8c", "device": "3dda3f42d13d6c9bc31663c8c47723dfcf18600eb1b6472e6a94f227d26612b0", "face": "bear"}], "seals": [], "cut_short": [], "claims": [], "notices": [], "seats": [0, 1], "owner_places": [], "away": [], "nudged": [], "podium": []}	1798276445551340	1	5	0	1798276445482113 1798276445415476 1798276445343817 1798276445256444 1798276445170101 
b567ae824b0c340d2299398ad5acdd81	JTTWTX	{"id": "b567ae824b0c340d2299398ad5acdd81", "host": "1af6493763c4a1d82bab9644144a33feba16b26f9cf26e5fc4727835977b88d1", "owner": "1af6493763c4a1d82bab9644144a33feba16b26f9cf26e5fc4727835977b88d1", "television": "", "code": "JTTWTX", "locked": false, "at_once": false, "clock": 0, "deadline": 0, "sip_cap": null, "number": 1, "earlier_games": 0, "seen": 0, "game": "family", "rules": {"aces": "low", "edge": "either", "odds": "set", "tie": "lose", "fourth": "suit"}, "members": [{"id": 0, "name": "Zo\\u00eb", "device": "1af6493763c4a1d82bab9644144a33feba16b26f9cf26e5fc4727835977b88d1", "face": "cat"}, {"id": 1, "name": "B\\u00f6 \\ud83d\\ude8c", "device": "444fde3fca5a1d86344e73161edfb10f48f1b316aa1f7866b507352189194c25", "face": "bear"}, {"id": 2, "name": "O'Cy", "device": "8cc823cf07579cc76d7ea8d2ba94a1cfd74868835c1df0418a6d3f64b9085d8a", "face": "rabbit"}], "seals": [], "cut_short": [], "claims": [], "notices": [], "seats": [0, 1, 2], "owner_places": [], "away": [], "nudged": [], "podium": []}	1798276446776374	1	6	0	1798276446723305 1798276446655562 1798276446604757 1798276446553823 1798276446475789 1798276446379815 1798276446339011 1798276446302205 1798276446221951 1798276446159945 
d5e1021cb6fbd688602b2c7d01d03631	\N	{"id": "d5e1021cb6fbd688602b2c7d01d03631", "host": "dfd49c50bb03f2299a5965b298aeb656e0ee00a4a5a3df4c20a535f8fca38b63", "owner": "dfd49c50bb03f2299a5965b298aeb656e0ee00a4a5a3df4c20a535f8fca38b63", "television": "", "code": null, "locked": false, "at_once": null, "clock": 0, "deadline": 0, "sip_cap": null, "number": 1, "earlier_games": 0, "seen": 0, "game": "busfahrer", "rules": {"aces": "high", "edge": "wrong", "odds": "set", "unit": "sips", "penalties": "rising", "bus_limit": 5, "order": "rounds", "pyramid": 4, "tie": "lose", "fourth": "have", "give": true, "row_values": "double", "tiebreak": "high-card", "bus": "higher-lower", "bus_length": 5, "bus_cost": "position", "hands": "open"}, "members": [{"id": 0, "name": "Zo\\u00eb", "device": "dfd49c50bb03f2299a5965b298aeb656e0ee00a4a5a3df4c20a535f8fca38b63", "face": "cat"}, {"id": 1, "name": "B\\u00f6 \\ud83d\\ude8c", "device": "dfd49c50bb03f2299a5965b298aeb656e0ee00a4a5a3df4c20a535f8fca38b63", "face": "bear"}], "seals": [], "cut_short": [], "claims": [], "notices": [], "seats": [0, 1], "owner_places": [], "away": [], "nudged": [], "podium": []}	1798276446075404	1	1	0	1798276446021279 
a6df7f3bbc1d3a09fe65ee62277833fd	\N	{"id": "a6df7f3bbc1d3a09fe65ee62277833fd", "host": "8addb060e2badb1dd15cc333f4eec671bd8e25b2c67a2a657a0837e0aaca7ef9", "owner": "8addb060e2badb1dd15cc333f4eec671bd8e25b2c67a2a657a0837e0aaca7ef9", "television": "", "code": null, "locked": false, "at_once": null, "clock": 0, "deadline": 0, "sip_cap": null, "number": 1, "earlier_games": 0, "seen": 0, "game": "family", "rules": {"aces": "low", "edge": "either", "odds": "set", "tie": "lose", "fourth": "suit"}, "members": [{"id": 0, "name": "Zo\\u00eb", "device": "8addb060e2badb1dd15cc333f4eec671bd8e25b2c67a2a657a0837e0aaca7ef9", "face": "cat"}, {"id": 1, "name": "B\\u00f6 \\ud83d\\ude8c", "device": "8addb060e2badb1dd15cc333f4eec671bd8e25b2c67a2a657a0837e0aaca7ef9", "face": "bear"}, {"id": 2, "name": "Robo", "device": "", "cpu": "hard"}], "seals": [], "cut_short": [], "claims": [], "notices": [], "seats": [0, 1, 2], "owner_places": [], "away": [], "nudged": [], "podium": []}	1798276447269053	1	6	0	1798276447215470 1798276447176061 1798276447104839 1798276447017032 1798276446955624 1798276446872961 
2f83a790325fe8330ff9c65b2d4dccd5	MXHRJB	{"id": "2f83a790325fe8330ff9c65b2d4dccd5", "host": "431fea604c622d20cde8881b226b03ad319ccf50eb7f1829efe14ae9a2e881cd", "owner": "431fea604c622d20cde8881b226b03ad319ccf50eb7f1829efe14ae9a2e881cd", "television": "", "code": "MXHRJB", "locked": false, "at_once": false, "clock": 0, "deadline": 0, "sip_cap": null, "number": 1, "earlier_games": 0, "seen": 0, "game": "bussen", "rules": {"aces": "high", "edge": "same", "odds": "set", "unit": "sips", "penalties": "flat", "bus_limit": 5, "order": "rounds", "pyramid": 3, "tie": "same", "fourth": "have", "give": false, "row_values": "single", "tiebreak": "low-card", "bus": "higher-lower", "bus_length": 5, "bus_cost": "position", "hands": "open"}, "members": [{"id": 0, "name": "Zo\\u00eb", "device": "431fea604c622d20cde8881b226b03ad319ccf50eb7f1829efe14ae9a2e881cd", "face": "cat"}, {"id": 1, "name": "B\\u00f6 \\ud83d\\ude8c", "device": "410b7f451afbe9f010046d1c3a597f33da8d31ef0d5ac9198159a9579f01b3cc", "face": "bear"}, {"id": 2, "name": "O'Cy", "device": "08072adb79cbf307422852c4301baf0b130a1783658cea5268bf3505aedc6402", "face": "rabbit"}], "seals": [], "cut_short": [], "claims": [], "notices": [], "seats": [0, 1, 2], "owner_places": [], "away": [], "nudged": [], "podium": []}	1798276448373425	1	14	0	1798276448264179 1798276448209102 1798276448153477 1798276448093067 1798276448042595 1798276447975492 1798276447933175 1798276447882835 1798276447815494 1798276447774138 1798276447712998 1798276447643229 1798276447581339 1798276447527978 1798276447486413 1798276447452146 1798276447399312 1798276447351431 
4ca6d5f20a314f64dea91e2e196c08d1	\N	{"id": "4ca6d5f20a314f64dea91e2e196c08d1", "host": "ebcf8667a739c3751026c9b6606e07ea24d5c566e81b09edeb5eee5bd1f9e2eb", "owner": "ebcf8667a739c3751026c9b6606e07ea24d5c566e81b09edeb5eee5bd1f9e2eb", "television": "", "code": null, "locked": false, "at_once": null, "clock": 0, "deadline": 0, "sip_cap": null, "number": 1, "earlier_games": 0, "seen": 0, "game": "bussen", "rules": {"aces": "high", "edge": "same", "odds": "set", "unit": "sips", "penalties": "flat", "bus_limit": 5, "order": "rounds", "pyramid": 3, "tie": "same", "fourth": "have", "give": false, "row_values": "single", "tiebreak": "low-card", "bus": "higher-lower", "bus_length": 5, "bus_cost": "position", "hands": "open"}, "members": [{"id": 0, "name": "Zo\\u00eb", "device": "ebcf8667a739c3751026c9b6606e07ea24d5c566e81b09edeb5eee5bd1f9e2eb", "face": "cat"}, {"id": 1, "name": "B\\u00f6 \\ud83d\\ude8c", "device": "ebcf8667a739c3751026c9b6606e07ea24d5c566e81b09edeb5eee5bd1f9e2eb", "face": "bear"}], "seals": [], "cut_short": [], "claims": [], "notices": [], "seats": [0, 1], "owner_places": [], "away": [], "nudged": [], "podium": []}	1798276448986518	1	10	0	1798276448924027 1798276448865294 1798276448815830 1798276448746514 1798276448702432 1798276448652926 1798276448592947 1798276448540145 1798276448496031 1798276448444663 
2e1d29a21def5d57f8e7f70437f26e27	XWPTJT	{"id": "2e1d29a21def5d57f8e7f70437f26e27", "host": "e6b2d2ed3129da1c9fb1632090d68e8024f44fa32bc623e790885ade466ad4bd", "owner": "e6b2d2ed3129da1c9fb1632090d68e8024f44fa32bc623e790885ade466ad4bd", "television": "", "code": "XWPTJT", "locked": false, "at_once": false, "clock": 0, "deadline": 0, "sip_cap": null, "number": 1, "earlier_games": 0, "seen": 0, "game": "classic", "rules": {"aces": "high", "edge": "outside", "odds": "set", "unit": "points", "penalties": "rising", "bus_limit": 3, "order": "rounds", "pyramid": 3, "tie": "lose", "fourth": "suit", "give": false, "row_values": "single", "tiebreak": "low-card", "bus": "questions", "bus_length": 5, "bus_cost": "flat", "hands": "open"}, "members": [{"id": 0, "name": "Zo\\u00eb", "device": "e6b2d2ed3129da1c9fb1632090d68e8024f44fa32bc623e790885ade466ad4bd", "face": "cat"}, {"id": 1, "name": "B\\u00f6 \\ud83d\\ude8c", "device": "cfbeb858269a34660ae15f074180ddf80da6f9152d422b40a1ff35ce490421eb", "face": "bear"}, {"id": 2, "name": "O'Cy", "device": "4859c41ec0378faa666e94dfa0780de14f8bbeee3d0f3a94a5399524a5d1b6ad", "face": "rabbit"}], "seals": [], "cut_short": [], "claims": [], "notices": [], "seats": [0, 1, 2], "owner_places": [], "away": [], "nudged": [], "podium": []}	1798276450377758	1	19	0	1798276450315513 1798276450251961 1798276450170633 1798276450103685 1798276450038791 1798276449988307 1798276449923971 1798276449853674 1798276449796769 1798276449739596 1798276449681521 1798276449627619 1798276449573313 1798276449515125 1798276449457617 1798276449395245 1798276449343437 1798276449293133 1798276449234760 1798276449201063 
b3985c17be56735ef57d487ed66c1e12	\N	{"id": "b3985c17be56735ef57d487ed66c1e12", "host": "bb4766147ca862c04c9b5a6df57ddffec48a4b3e57d36505f1e225cc3cbb2b57", "owner": "bb4766147ca862c04c9b5a6df57ddffec48a4b3e57d36505f1e225cc3cbb2b57", "television": "", "code": null, "locked": false, "at_once": null, "clock": 0, "deadline": 0, "sip_cap": null, "number": 1, "earlier_games": 0, "seen": 0, "game": "classic", "rules": {"aces": "high", "edge": "outside", "odds": "set", "unit": "points", "penalties": "rising", "bus_limit": 3, "order": "rounds", "pyramid": 3, "tie": "lose", "fourth": "suit", "give": false, "row_values": "single", "tiebreak": "low-card", "bus": "questions", "bus_length": 5, "bus_cost": "flat", "hands": "open"}, "members": [{"id": 0, "name": "Zo\\u00eb", "device": "bb4766147ca862c04c9b5a6df57ddffec48a4b3e57d36505f1e225cc3cbb2b57", "face": "cat"}, {"id": 1, "name": "B\\u00f6 \\ud83d\\ude8c", "device": "bb4766147ca862c04c9b5a6df57ddffec48a4b3e57d36505f1e225cc3cbb2b57", "face": "bear"}], "seals": [], "cut_short": [], "claims": [], "notices": [], "seats": [0, 1], "owner_places": [], "away": [], "nudged": [], "podium": []}	1798276451356172	1	15	0	1798276451321006 1798276451259516 1798276451203658 1798276451151214 1798276451099577 1798276451035978 1798276450971619 1798276450923690 1798276450870013 1798276450807087 1798276450734828 1798276450659754 1798276450603242 1798276450537875 1798276450482005 
1991d9ac11dd1c53f8c9cd7c8f509eb7	HPZKPC	{"id": "1991d9ac11dd1c53f8c9cd7c8f509eb7", "host": "9017d6104d6e2c448eede61378a5a028d0e85804139f2bccaea79a8a390ee5c9", "owner": "9017d6104d6e2c448eede61378a5a028d0e85804139f2bccaea79a8a390ee5c9", "television": "", "code": "HPZKPC", "locked": false, "at_once": false, "clock": 0, "deadline": 0, "sip_cap": null, "number": 1, "earlier_games": 0, "seen": 0, "game": "party", "rules": {"aces": "high", "edge": "outside", "odds": "set", "unit": "sips", "penalties": "rising", "bus_limit": 5, "order": "players", "pyramid": 0, "tie": "lose", "fourth": "suit", "give": false, "row_values": "single", "tiebreak": "low-card", "bus": "pictures", "bus_length": 5, "bus_cost": "flat", "hands": "open"}, "members": [{"id": 0, "name": "Zo\\u00eb", "device": "9017d6104d6e2c448eede61378a5a028d0e85804139f2bccaea79a8a390ee5c9", "face": "cat"}, {"id": 1, "name": "B\\u00f6 \\ud83d\\ude8c", "device": "c6054a07bd566ab72a1ad40d10ba32c1a9b607e4d6006627432381a6a717e079", "face": "bear"}, {"id": 2, "name": "O'Cy", "device": "7ffb1bd925f666988fff5ac748c3d2a21334eb28b55422d5f6aad38375715b78", "face": "rabbit"}], "seals": [], "cut_short": [], "claims": [], "notices": [], "seats": [0, 1, 2], "owner_places": [], "away": [], "nudged": [], "podium": []}	1798276452271245	1	12	0	1798276452223160 1798276452185152 1798276452124260 1798276452058419 1798276452019971 1798276451949889 1798276451895693 1798276451853351 1798276451798178 1798276451735364 1798276451674746 1798276451619328 1798276451573651 1798276451540335 1798276451487116 1798276451432360 
acadf34a0631116a2b0ccc11f4d406eb	\N	{"id": "acadf34a0631116a2b0ccc11f4d406eb", "host": "abdf9910749f801b3b0abeda5efcb1cb84afbffcc9c732d97180b77e6a4e874b", "owner": "abdf9910749f801b3b0abeda5efcb1cb84afbffcc9c732d97180b77e6a4e874b", "television": "", "code": null, "locked": false, "at_once": null, "clock": 0, "deadline": 0, "sip_cap": null, "number": 1, "earlier_games": 0, "seen": 0, "game": "party", "rules": {"aces": "high", "edge": "outside", "odds": "set", "unit": "sips", "penalties": "rising", "bus_limit": 5, "order": "players", "pyramid": 0, "tie": "lose", "fourth": "suit", "give": false, "row_values": "single", "tiebreak": "low-card", "bus": "pictures", "bus_length": 5, "bus_cost": "flat", "hands": "open"}, "members": [{"id": 0, "name": "Zo\\u00eb", "device": "abdf9910749f801b3b0abeda5efcb1cb84afbffcc9c732d97180b77e6a4e874b", "face": "cat"}, {"id": 1, "name": "B\\u00f6 \\ud83d\\ude8c", "device": "abdf9910749f801b3b0abeda5efcb1cb84afbffcc9c732d97180b77e6a4e874b", "face": "bear"}, {"id": 2, "name": "Robo", "device": "", "cpu": "hard"}], "seals": [], "cut_short": [], "claims": [], "notices": [], "seats": [0, 1, 2], "owner_places": [], "away": [], "nudged": [], "podium": []}	1798276452897559	1	12	0	1798276452848836 1798276452810406 1798276452777667 1798276452739537 1798276452698826 1798276452627698 1798276452583841 1798276452539554 1798276452494985 1798276452454621 1798276452396535 1798276452344254 
c2a17d70ae83af62ef96b03de99b9e03	RZWHKX	{"id": "c2a17d70ae83af62ef96b03de99b9e03", "host": "058b5d12e7a3e82e6c640121a03c96ac23d75b2d78f9f1317101f8e215a4df92", "owner": "058b5d12e7a3e82e6c640121a03c96ac23d75b2d78f9f1317101f8e215a4df92", "television": "", "code": "RZWHKX", "locked": false, "at_once": false, "clock": 0, "deadline": 0, "sip_cap": null, "number": 1, "earlier_games": 0, "seen": 0, "game": "party", "rules": {"aces": "high", "edge": "outside", "odds": "set", "unit": "sips", "penalties": "rising", "bus_limit": 3, "order": "players", "pyramid": 0, "tie": "lose", "fourth": "suit", "give": false, "row_values": "single", "tiebreak": "low-card", "bus": "questions", "bus_length": 5, "bus_cost": "flat", "hands": "open"}, "members": [{"id": 0, "name": "Zo\\u00eb", "device": "058b5d12e7a3e82e6c640121a03c96ac23d75b2d78f9f1317101f8e215a4df92", "face": "cat"}, {"id": 1, "name": "B\\u00f6 \\ud83d\\ude8c", "device": "1a0efe78d16275c314f72205b9fa26780691b41eb99d9f68dbda639575f2f6ce", "face": "bear"}, {"id": 2, "name": "O'Cy", "device": "94c1c11cfb443d4a402a1e524701886d036b4b8ba2179da0af0f6793fe96073c", "face": "rabbit"}], "seals": [], "cut_short": [], "claims": [], "notices": [], "seats": [0, 1, 2], "owner_places": [], "away": [], "nudged": [], "podium": []}	1798276453865029	1	18	0	1798276453809955 1798276453762171 1798276453711625 1798276453673255 1798276453599992 1798276453555064 1798276453511202 1798276453456312 1798276453404059 1798276453364672 1798276453333611 1798276453303770 1798276453257594 1798276453220977 1798276453187972 1798276453160608 1798276453133403 1798276453104634 1798276453090813 1798276453069341 
f0056d5a5beb3d9c8b010d3674c8fb6c	\N	{"id": "f0056d5a5beb3d9c8b010d3674c8fb6c", "host": "ae2f3fdb3d8bd268db190dfd3abe15dbf4cce3d6419c55af59770020194fbe06", "owner": "ae2f3fdb3d8bd268db190dfd3abe15dbf4cce3d6419c55af59770020194fbe06", "television": "", "code": null, "locked": false, "at_once": null, "clock": 0, "deadline": 0, "sip_cap": null, "number": 1, "earlier_games": 0, "seen": 0, "game": "party", "rules": {"aces": "high", "edge": "outside", "odds": "set", "unit": "sips", "penalties": "rising", "bus_limit": 3, "order": "players", "pyramid": 0, "tie": "lose", "fourth": "suit", "give": false, "row_values": "single", "tiebreak": "low-card", "bus": "questions", "bus_length": 5, "bus_cost": "flat", "hands": "open"}, "members": [{"id": 0, "name": "Zo\\u00eb", "device": "ae2f3fdb3d8bd268db190dfd3abe15dbf4cce3d6419c55af59770020194fbe06", "face": "cat"}, {"id": 1, "name": "B\\u00f6 \\ud83d\\ude8c", "device": "ae2f3fdb3d8bd268db190dfd3abe15dbf4cce3d6419c55af59770020194fbe06", "face": "bear"}], "seals": [], "cut_short": [], "claims": [], "notices": [], "seats": [0, 1], "owner_places": [], "away": [], "nudged": [], "podium": []}	1798276454520806	1	17	0	1798276454496435 1798276454458867 1798276454432830 1798276454396255 1798276454365340 1798276454328869 1798276454293361 1798276454239741 1798276454207112 1798276454172367 1798276454141354 1798276454106396 1798276454077939 1798276454045801 1798276454011475 1798276453968339 1798276453924375 
c2e7d514752dd0d9e92f8c2cfd0fd1ae	MCPHXK	{"id": "c2e7d514752dd0d9e92f8c2cfd0fd1ae", "host": "d01b1ad311ba22817d8eb60d82f77dfa7ed947c2b71b2a5cbf850ab1b7099589", "owner": "d01b1ad311ba22817d8eb60d82f77dfa7ed947c2b71b2a5cbf850ab1b7099589", "television": "", "code": "MCPHXK", "locked": false, "at_once": false, "clock": 0, "deadline": 0, "sip_cap": null, "number": 0, "earlier_games": 0, "seen": 0, "game": "bussen", "rules": {"aces": "low", "edge": "same", "odds": "set", "unit": "sips", "penalties": "flat", "bus_limit": 5, "order": "rounds", "pyramid": 5, "tie": "same", "fourth": "have", "give": false, "row_values": "single", "tiebreak": "low-card", "bus": "higher-lower", "bus_length": 5, "bus_cost": "position", "hands": "open"}, "members": [{"id": 0, "name": "Zo\\u00eb", "device": "d01b1ad311ba22817d8eb60d82f77dfa7ed947c2b71b2a5cbf850ab1b7099589", "face": "cat"}, {"id": 1, "name": "B\\u00f6 \\ud83d\\ude8c", "device": "43d28a0e85e1949e4677a2f155a1e3ad7685fbfc954f36100fdcdfa2c1fcb3a8", "face": "bear"}, {"id": 2, "name": "O'Cy", "device": "7e64bf3d7e43a6dc23bd9fb24bdde6016980e6edb86cbd193fb501c2ea04ef5a", "face": "rabbit"}], "seals": [], "cut_short": [], "claims": [], "notices": [], "seats": [], "owner_places": [], "away": [], "nudged": [], "podium": []}	1798276454663671	0	-1	0	1798276454650097 1798276454617302 1798276454580931 
d0c46efcbe7c3afe2c079497efa9c4e9	RPHBTP	{"id": "d0c46efcbe7c3afe2c079497efa9c4e9", "host": "08d000000f961586180b5c1d56dac098d6c909fd352ac9cb83c4d75e1755c9a5", "owner": "08d000000f961586180b5c1d56dac098d6c909fd352ac9cb83c4d75e1755c9a5", "television": "", "code": "RPHBTP", "locked": false, "at_once": false, "clock": 0, "deadline": 0, "sip_cap": null, "number": 1, "earlier_games": 0, "seen": 0, "game": "party", "rules": {"aces": "high", "edge": "outside", "odds": "set", "unit": "sips", "penalties": "rising", "bus_limit": 5, "order": "players", "pyramid": 0, "tie": "lose", "fourth": "suit", "give": false, "row_values": "single", "tiebreak": "low-card", "bus": "questions", "bus_length": 5, "bus_cost": "flat", "hands": "open"}, "members": [{"id": 0, "name": "Zo\\u00eb", "device": "08d000000f961586180b5c1d56dac098d6c909fd352ac9cb83c4d75e1755c9a5", "face": "cat"}, {"id": 1, "name": "B\\u00f6 \\ud83d\\ude8c", "device": "cd6db199044772523ebcdc0b6d859084aaafc5e75dd59708088d785078a718d6", "backs": "red", "face": "bear"}, {"id": 2, "name": "O'Cy", "device": "34a1a48a81f48cd52c680014a3bb2c52b77c882478f15c56af10d5834767adab", "face": "rabbit"}], "seals": [], "cut_short": [], "claims": [], "notices": [], "seats": [0, 1, 2], "owner_places": [], "away": [], "nudged": [], "podium": []}	1798276457126086	1	0	0	1798276457090327 1798276457051434 1798276457013960 1798276456938525 1798276456884541 
b89b2258dd2250c59b2e505ffa2b5a09	TXRTHX	{"id": "b89b2258dd2250c59b2e505ffa2b5a09", "host": "b30157ad41a9b911180e2c447c4a70192a880fff675e754f10149557e7cf9059", "owner": "b30157ad41a9b911180e2c447c4a70192a880fff675e754f10149557e7cf9059", "television": "", "code": "TXRTHX", "locked": false, "at_once": true, "clock": 0, "deadline": 0, "sip_cap": null, "number": 1, "earlier_games": 0, "seen": 0, "game": "party", "rules": {"aces": "high", "edge": "outside", "odds": "set", "unit": "sips", "penalties": "rising", "bus_limit": 5, "order": "players", "pyramid": 0, "tie": "lose", "fourth": "suit", "give": false, "row_values": "single", "tiebreak": "low-card", "bus": "questions", "bus_length": 5, "bus_cost": "flat", "hands": "open"}, "members": [{"id": 0, "name": "Zo\\u00eb", "device": "b30157ad41a9b911180e2c447c4a70192a880fff675e754f10149557e7cf9059", "face": "cat"}, {"id": 1, "name": "B\\u00f6 \\ud83d\\ude8c", "device": "788d67dd56eab58af5af8d0d8bc12a50317fabe1056ee67010735bbcb7a3f3d5", "face": "bear"}, {"id": 2, "name": "O'Cy", "device": "e24edbf108e35852f9368975a264137a27b424c7ed0815d7efa2b73347c31490", "face": "rabbit"}], "seals": [[1, [{"move": "black"}], true]], "cut_short": [], "claims": [], "notices": [], "seats": [0, 1, 2], "owner_places": [], "away": [], "nudged": [], "podium": []}	1798276458174556	1	0	0	1798276458120605 1798276458088874 1798276458048925 1798276458002950 1798276457933784 
84ebc0e70fdfb517a5c873835ab7d484	KTBKRM	{"id": "84ebc0e70fdfb517a5c873835ab7d484", "host": "dfb9b5c2da5155d84fa4d0c26a11e8c7232bf3163a9ab3833a6fc633b43a4d4d", "owner": "dfb9b5c2da5155d84fa4d0c26a11e8c7232bf3163a9ab3833a6fc633b43a4d4d", "television": "", "code": "KTBKRM", "locked": false, "at_once": false, "clock": 0, "deadline": 0, "sip_cap": null, "number": 1, "earlier_games": 0, "seen": 0, "game": "hop-off", "rules": {"aces": "high", "edge": "outside", "odds": "set", "order": "players", "tie": "lose", "trips": 5, "jackpot": 16}, "members": [{"id": 0, "name": "Zo\\u00eb", "device": "dfb9b5c2da5155d84fa4d0c26a11e8c7232bf3163a9ab3833a6fc633b43a4d4d", "face": "cat"}, {"id": 1, "name": "B\\u00f6 \\ud83d\\ude8c", "device": "0c3090e33b389ab1f81c7322e0bead3129be632f1abff0d27b3bc7542ce1478e", "face": "bear"}, {"id": 2, "name": "O'Cy", "device": "19fb43ca519de4697656dc168399eaa89c3b47b2556ee0ab0e16c0809fefaa30", "face": "rabbit"}], "seals": [], "cut_short": [], "claims": [], "notices": [], "seats": [0, 1, 2], "owner_places": [], "away": [], "nudged": [], "podium": []}	1798276458467004	1	2	0	1798276458431844 1798276458383199 1798276458363581 1798276458333095 1798276458253400 1798276458216802 
c804762f0e878844e960ae401a8e811f	\N	{"id": "c804762f0e878844e960ae401a8e811f", "host": "4a0aae2d3bea699f422139e3d670a6cf8b0d7ec0b1d0fde6f91ef59354031acb", "owner": "4a0aae2d3bea699f422139e3d670a6cf8b0d7ec0b1d0fde6f91ef59354031acb", "television": "", "code": null, "locked": false, "at_once": null, "clock": 0, "deadline": 0, "sip_cap": null, "number": 1, "earlier_games": 0, "seen": 0, "game": "hop-off", "rules": {"aces": "high", "edge": "outside", "odds": "set", "order": "players", "tie": "lose", "trips": 10, "jackpot": 16}, "members": [{"id": 0, "name": "Player 1", "device": "4a0aae2d3bea699f422139e3d670a6cf8b0d7ec0b1d0fde6f91ef59354031acb", "face": "cat"}], "seals": [], "cut_short": [], "claims": [], "notices": [], "seats": [0], "owner_places": [], "away": [], "nudged": [], "podium": []}	1798276458685960	1	3	0	1798276458625311 1798276458576954 1798276458536825 
9364907ce5d4cc3de009d5682d899a83	BCWZMJ	{"id": "9364907ce5d4cc3de009d5682d899a83", "host": "feada8e22d5355bf1900fbf759393808878e5093b596a59183e9c44b77360fb7", "owner": "feada8e22d5355bf1900fbf759393808878e5093b596a59183e9c44b77360fb7", "television": "", "code": "BCWZMJ", "locked": false, "at_once": false, "clock": 0, "deadline": 0, "sip_cap": null, "number": 3, "earlier_games": 2, "seen": 0, "game": "party", "rules": {"aces": "high", "edge": "outside", "odds": "set", "unit": "sips", "penalties": "rising", "bus_limit": 3, "order": "players", "pyramid": 0, "tie": "lose", "fourth": "suit", "give": false, "row_values": "single", "tiebreak": "low-card", "bus": "questions", "bus_length": 5, "bus_cost": "flat", "hands": "open"}, "members": [{"id": 0, "name": "Zo\\u00eb", "device": "feada8e22d5355bf1900fbf759393808878e5093b596a59183e9c44b77360fb7", "tickets": 2, "penalties": 5, "feats": [0, 0, 0, 0, 0, 0, 3, 27, 50], "face": "cat"}, {"id": 1, "name": "B\\u00f6 \\ud83d\\ude8c", "device": "2e10ffd24f452f135f0ca2e3e3f0fa8a1f7dd6c4c1a2e4f85b6d4b798c4727ac", "tickets": 1, "penalties": 12, "feats": [1, 0, 0, 0, 0, 0, 3, 50, 50], "face": "bear"}, {"id": 2, "name": "O'Cy", "device": "f4bfd13f113e9392a164ffa71d53822d32eb4370af5238837af046bd3b175763", "tickets": 2, "penalties": 7, "feats": [1, 0, 0, 0, 0, 0, 4, 27, 50], "face": "rabbit"}], "seals": [], "cut_short": [], "claims": [], "notices": [], "seats": [0, 1, 2], "owner_places": [], "away": [], "nudged": [], "podium": []}	1798276456330167	3	3	0	1798276456290747 1798276456250009 1798276456208626 1798276456170502 1798276456146083 1798276456100546 1798276456071903 1798276456010305 1798276455964546 1798276455930303 1798276455895861 1798276455856178 1798276455819565 1798276455777665 1798276455734314 1798276455702636 1798276455667483 1798276455635164 1798276455604183 1798276455567079 
44b714b658c77b27cd0e4e1a5d731fcd	PBKTBW	{"id": "44b714b658c77b27cd0e4e1a5d731fcd", "host": "7cad40b8e6ee11260509fd977f29291b742ca76efd878a5ce08cf349dbc5adc5", "owner": "7cad40b8e6ee11260509fd977f29291b742ca76efd878a5ce08cf349dbc5adc5", "television": "", "code": "PBKTBW", "locked": false, "at_once": false, "clock": 0, "deadline": 0, "sip_cap": null, "number": 1, "earlier_games": 0, "seen": 0, "game": "party", "rules": {"aces": "high", "edge": "outside", "odds": "set", "unit": "sips", "penalties": "rising", "bus_limit": 5, "order": "players", "pyramid": 0, "tie": "lose", "fourth": "suit", "give": false, "row_values": "single", "tiebreak": "low-card", "bus": "questions", "bus_length": 5, "bus_cost": "flat", "hands": "open"}, "members": [{"id": 0, "name": "Zo\\u00eb", "device": "7cad40b8e6ee11260509fd977f29291b742ca76efd878a5ce08cf349dbc5adc5", "face": "cat"}, {"id": 1, "name": "B\\u00f6 \\ud83d\\ude8c", "device": "76bb7d256104c28f7872e8f5c9de9425e24fb87a8df22078b27be3917924590e", "face": "bear"}, {"id": 2, "name": "O'Cy", "device": "7cc4dd445f1258159dabe0a1a22778552fccd79f38e182830c9a21a3ee6514dc", "face": "rabbit"}], "seals": [], "cut_short": [], "claims": [{"device": "1b9b46027515cff69b1502fda690572f05e8ea112ecbb544d27ebc1505ffd5d5", "member": 0}], "notices": [], "seats": [0, 1, 2], "owner_places": [], "away": [], "nudged": [], "podium": []}	1798276456793350	1	0	0	1798276456664320 1798276456632110 1798276456587978 1798276456535796 1798276456484315 
9359d8daca6d41e740323f6f3541d6ca	TKHWZK	{"id": "9359d8daca6d41e740323f6f3541d6ca", "host": "9fd8f930122266e452660aa8ca59671b352f15077d60e9fe43af17dc87d8f7e0", "owner": "9fd8f930122266e452660aa8ca59671b352f15077d60e9fe43af17dc87d8f7e0", "television": "", "code": "TKHWZK", "locked": true, "at_once": false, "clock": 0, "deadline": 0, "sip_cap": null, "number": 1, "earlier_games": 0, "seen": 0, "game": "party", "rules": {"aces": "high", "edge": "outside", "odds": "set", "unit": "sips", "penalties": "rising", "bus_limit": 5, "order": "players", "pyramid": 0, "tie": "lose", "fourth": "suit", "give": false, "row_values": "single", "tiebreak": "low-card", "bus": "questions", "bus_length": 5, "bus_cost": "flat", "hands": "open"}, "members": [{"id": 0, "name": "Zo\\u00eb", "device": "9fd8f930122266e452660aa8ca59671b352f15077d60e9fe43af17dc87d8f7e0", "face": "cat"}, {"id": 1, "name": "Bea", "device": "1130a8b64bbe8d37803597e542e543e6ec954dfd17fd5dcbb568ae260cea963f", "face": "bear"}, {"id": 2, "name": "O'Cy", "device": "2711aa6d15a598ec6c68f0c1462969a3a5d9a78c27e3a824d3a8f24de22aed9d", "gone": true, "face": "rabbit"}, {"id": 3, "name": "Dee", "device": "15a7a772452603998fa53b274448a51d0eb58856b8a98f41021c53cf105ab932", "face": "frog"}], "seals": [], "cut_short": [], "claims": [], "notices": [{"device": "2711aa6d15a598ec6c68f0c1462969a3a5d9a78c27e3a824d3a8f24de22aed9d", "kind": "removed"}], "seats": [0, 1, 2, 3], "owner_places": [], "away": [], "nudged": [], "podium": []}	1798276457873640	1	4	0	1798276457771423 1798276457690042 1798276457608184 1798276457514326 1798276457468122 1798276457405253 1798276457351582 1798276457313001 1798276457249672 1798276457175561 
263cc3be699ef75c2c1b3f0daded52f2	\N	{"id": "263cc3be699ef75c2c1b3f0daded52f2", "host": "968e9fda9ae44538614f5453ae7d47215660d22965e29f3097d7f556c941d8bd", "owner": "968e9fda9ae44538614f5453ae7d47215660d22965e29f3097d7f556c941d8bd", "television": "", "code": null, "locked": false, "at_once": null, "clock": 0, "deadline": 0, "sip_cap": null, "number": 1, "earlier_games": 0, "seen": 0, "game": "classic", "rules": {"aces": "high", "edge": "outside", "odds": "set", "unit": "points", "penalties": "rising", "bus_limit": 3, "order": "rounds", "pyramid": 5, "tie": "lose", "fourth": "suit", "give": false, "row_values": "single", "tiebreak": "low-card", "bus": "questions", "bus_length": 5, "bus_cost": "flat", "hands": "open"}, "members": [{"id": 0, "name": "Ada", "device": "968e9fda9ae44538614f5453ae7d47215660d22965e29f3097d7f556c941d8bd", "key": "8071c449b684bbb263b976f937475085433cbb874f80cc93114c2ca87fd7636b", "face": "cat"}, {"id": 1, "name": "Robo", "device": "", "cpu": "hard"}], "seals": [], "cut_short": [], "claims": [], "notices": [], "seats": [0, 1], "owner_places": [], "away": [], "nudged": [], "podium": []}	1798276460501913	1	6	0	1798276460472190 1798276460436154 1798276460417944 
54da43b0a954b842842c890abea4e4da	CWKBJT	{"id": "54da43b0a954b842842c890abea4e4da", "host": "c65097f64750e375b213823f53e2633de4c468cc9ffc288e69ae6006998afeac", "owner": "c65097f64750e375b213823f53e2633de4c468cc9ffc288e69ae6006998afeac", "television": "", "code": "CWKBJT", "locked": false, "at_once": false, "clock": 0, "deadline": 0, "sip_cap": null, "number": 1, "earlier_games": 1, "seen": 0, "game": "party", "rules": {"aces": "high", "edge": "outside", "odds": "set", "unit": "sips", "penalties": "rising", "bus_limit": 3, "order": "players", "pyramid": 0, "tie": "lose", "fourth": "suit", "give": false, "row_values": "single", "tiebreak": "low-card", "bus": "questions", "bus_length": 5, "bus_cost": "flat", "hands": "open"}, "members": [{"id": 0, "name": "Zo\\u00eb", "device": "c65097f64750e375b213823f53e2633de4c468cc9ffc288e69ae6006998afeac", "penalties": 10, "feats": [1, 0, 0, 0, 0, 0, 3, 50, 78], "face": "octopus"}, {"id": 1, "name": "B\\u00f6 \\ud83d\\ude8c", "device": "5b02bc16de258b90de50994b86869e0f85b8a50254b0380fb77cdf9840cd6832", "tickets": 1, "penalties": 4, "feats": [0, 0, 0, 0, 0, 0, 3, 50, 27], "face": "bear", "sip_limit": 0}, {"id": 2, "name": "O'Cy", "device": "295a5d9b9d621529af7792b832433601ba05164c32f70b23191676965ea9d4a1", "tickets": 1, "penalties": 4, "feats": [0, 0, 0, 0, 0, 0, 3, 50, 27], "face": "rabbit"}], "seals": [], "cut_short": [], "claims": [], "notices": [], "seats": [], "owner_places": [], "away": [], "nudged": [], "podium": [0, 1, 2]}	1798276460110019	1	-1	0	1798276460043323 1798276460010985 1798276459979951 1798276459923966 1798276459887805 1798276459839641 1798276459801198 1798276459762653 1798276459718260 1798276459673374 1798276459602348 1798276459570314 1798276459547150 1798276459521412 1798276459464771 1798276459393925 1798276459321964 1798276459253014 1798276459201345 1798276459148295 
901b5bb82458054ee7da6096503cd7ca	\N	{"id": "901b5bb82458054ee7da6096503cd7ca", "host": "e24eb09e9edede4dba5f1ad1624c5fc02762f13d2e61b822574047189d93e494", "owner": "e24eb09e9edede4dba5f1ad1624c5fc02762f13d2e61b822574047189d93e494", "television": "", "code": null, "locked": false, "at_once": null, "clock": 0, "deadline": 0, "sip_cap": null, "number": 1, "earlier_games": 0, "seen": 0, "game": "classic", "rules": {"aces": "low", "edge": "outside", "odds": "set", "unit": "points", "penalties": "rising", "bus_limit": null, "order": "rounds", "pyramid": 4, "tie": "lose", "fourth": "suit", "give": false, "row_values": "single", "tiebreak": "low-card", "bus": "questions", "bus_length": 5, "bus_cost": "flat", "hands": "open"}, "members": [{"id": 0, "name": "Zo\\u00eb", "device": "e24eb09e9edede4dba5f1ad1624c5fc02762f13d2e61b822574047189d93e494", "face": "cat"}, {"id": 1, "name": "B\\u00f6 \\ud83d\\ude8c", "device": "e24eb09e9edede4dba5f1ad1624c5fc02762f13d2e61b822574047189d93e494", "face": "bear"}, {"id": 2, "name": "O'Cy", "device": "e24eb09e9edede4dba5f1ad1624c5fc02762f13d2e61b822574047189d93e494", "face": "rabbit"}], "seals": [], "cut_short": [], "claims": [], "notices": [], "seats": [0, 1, 2], "owner_places": [], "away": [], "nudged": [], "podium": []}	1798276460234365	1	0	0	
bf8058e70723889d6d39dbc77c05cfe4	\N	{"id": "bf8058e70723889d6d39dbc77c05cfe4", "host": "99b4477b85759e3672a507b2ea701befd5f31f565572bf915e20f6fff19269bf", "owner": "99b4477b85759e3672a507b2ea701befd5f31f565572bf915e20f6fff19269bf", "television": "", "code": null, "locked": false, "at_once": null, "clock": 0, "deadline": 0, "sip_cap": null, "number": 1, "earlier_games": 0, "seen": 44, "game": "party", "rules": {"aces": "high", "edge": "outside", "odds": "set", "unit": "sips", "penalties": "rising", "bus_limit": null, "order": "players", "pyramid": 0, "tie": "lose", "fourth": "suit", "give": false, "row_values": "single", "tiebreak": "low-card", "bus": "questions", "bus_length": 5, "bus_cost": "flat", "hands": "open"}, "members": [{"id": 0, "name": "Zo\\u00eb", "device": "99b4477b85759e3672a507b2ea701befd5f31f565572bf915e20f6fff19269bf", "face": "cat"}], "seals": [], "cut_short": [], "claims": [], "notices": [], "seats": [0], "owner_places": [], "away": [], "nudged": [], "podium": []}	1798276464024110	1	44	0	1798276463929898 1798276463851584 1798276463776080 1798276463707685 1798276463641284 1798276463574844 1798276463495710 1798276463432872 1798276463343239 1798276463259753 1798276463219137 1798276463166688 1798276463115236 1798276463039678 1798276462980307 1798276462916423 1798276462846047 1798276462779660 1798276462673959 1798276462587668 
b062ca665bc2df3d271b0d83819bd929	\N	{"id": "b062ca665bc2df3d271b0d83819bd929", "host": "41ef4f83c1976c741f8cd5a84df305e876bf1b39bf3fb32e95a63648e3cfd6a8", "owner": "41ef4f83c1976c741f8cd5a84df305e876bf1b39bf3fb32e95a63648e3cfd6a8", "television": "", "code": null, "locked": false, "at_once": null, "clock": 0, "deadline": 0, "sip_cap": null, "number": 1, "earlier_games": 0, "seen": 0, "game": "bluff", "rules": {"aces": "high", "edge": "outside", "odds": "set", "unit": "sips", "penalties": "flat", "bus_limit": 5, "order": "together", "pyramid": 4, "tie": "lose", "fourth": "suit", "give": false, "row_values": "single", "tiebreak": "low-card", "bus": "questions", "bus_length": 5, "bus_cost": "flat", "hands": "hidden"}, "members": [{"id": 0, "name": "Ada", "device": "41ef4f83c1976c741f8cd5a84df305e876bf1b39bf3fb32e95a63648e3cfd6a8", "key": "0ee249b9d819581f9862dc67a95c2647c1d2a403ab0efc217e33483b862bc12d", "face": "cat"}, {"id": 1, "name": "Bo", "device": "41ef4f83c1976c741f8cd5a84df305e876bf1b39bf3fb32e95a63648e3cfd6a8", "key": "79a64e3f9c04212b78e7a67ec61e4b0fd32a3f9d4120b6def8efec3903613afc", "face": "bear"}], "seals": [], "cut_short": [], "claims": [], "notices": [], "seats": [0, 1], "owner_places": [], "away": [], "nudged": [], "podium": []}	1798276464558413	1	11	0	1798276464529014 1798276464495519 1798276464469707 1798276464448639 1798276464421705 1798276464403056 1798276464387931 1798276464347660 1798276464300922 1798276464285523 1798276464262838 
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
