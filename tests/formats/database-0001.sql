BEGIN TRANSACTION;
CREATE TABLE actions (
	game TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	action TEXT NOT NULL, 
	PRIMARY KEY (game, number), 
	FOREIGN KEY(game) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "actions" VALUES('c7408272a78bb7dd',1,'{"roll": 6}');
INSERT INTO "actions" VALUES('c7408272a78bb7dd',2,'{"roll": 1}');
INSERT INTO "actions" VALUES('c7408272a78bb7dd',3,'{"roll": 1}');
INSERT INTO "actions" VALUES('c7408272a78bb7dd',4,'{"roll": 6}');
INSERT INTO "actions" VALUES('c7408272a78bb7dd',5,'{"roll": 1}');
INSERT INTO "actions" VALUES('c7408272a78bb7dd',6,'{"roll": 6}');
INSERT INTO "actions" VALUES('c7408272a78bb7dd',7,'{"roll": 5}');
INSERT INTO "actions" VALUES('c7408272a78bb7dd',8,'{"roll": 1}');
INSERT INTO "actions" VALUES('c7408272a78bb7dd',9,'{"roll": 4}');
INSERT INTO "actions" VALUES('c7408272a78bb7dd',10,'{"roll": 6}');
INSERT INTO "actions" VALUES('c7408272a78bb7dd',11,'{"booth": 18}');
INSERT INTO "actions" VALUES('c7408272a78bb7dd',12,'{"roll": 2}');
INSERT INTO "actions" VALUES('c7408272a78bb7dd',13,'{"roll": 4}');
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
CREATE TABLE games (
	id TEXT NOT NULL, 
	host TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	revision INTEGER NOT NULL, 
	over BOOLEAN NOT NULL, 
	own_die BOOLEAN NOT NULL, 
	created DOUBLE NOT NULL, 
	updated DOUBLE NOT NULL, 
	banker INTEGER, 
	minutes INTEGER, 
	last_round INTEGER, 
	code TEXT, 
	next_game TEXT, 
	PRIMARY KEY (id), 
	UNIQUE (code)
);
INSERT INTO "games" VALUES('c7408272a78bb7dd','36d86e375ece0bc8ff1663ba20379d32de215772cf757aa211813746e0be3968',13,4,0,0,1.79816718834964537621e+09,1.79816718852152729029e+09,1,20,NULL,'R6P7C6M2',NULL);
CREATE TABLE host_links (
	game TEXT NOT NULL, 
	token TEXT NOT NULL, 
	expires DOUBLE NOT NULL, 
	PRIMARY KEY (game), 
	UNIQUE (token), 
	FOREIGN KEY(game) REFERENCES games (id) ON DELETE CASCADE
);
CREATE TABLE members (
	game TEXT NOT NULL, 
	device TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	honks INTEGER NOT NULL, 
	admitted BOOLEAN NOT NULL, 
	knocking BOOLEAN NOT NULL, 
	seen DOUBLE NOT NULL, 
	wish INTEGER, 
	horn INTEGER, 
	PRIMARY KEY (game, device), 
	FOREIGN KEY(game) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "members" VALUES('c7408272a78bb7dd','36d86e375ece0bc8ff1663ba20379d32de215772cf757aa211813746e0be3968',0,0,1,0,0.0,NULL,NULL);
INSERT INTO "members" VALUES('c7408272a78bb7dd','e04a7e627df92eb58614e7a8c0f3072f49b180d4301ad7166d356f8092561d88',2,0,1,0,0.0,NULL,NULL);
CREATE TABLE notes (
	game TEXT NOT NULL, 
	revision INTEGER NOT NULL, 
	payment INTEGER NOT NULL, 
	notes TEXT NOT NULL, 
	PRIMARY KEY (game, revision), 
	FOREIGN KEY(game) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "notes" VALUES('c7408272a78bb7dd',4,0,'[5]');
CREATE TABLE practice (
	game TEXT NOT NULL, 
	skill TEXT NOT NULL, 
	step INTEGER NOT NULL, 
	seat INTEGER NOT NULL, 
	helped BOOLEAN NOT NULL, 
	PRIMARY KEY (game, skill, step), 
	FOREIGN KEY(game) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "practice" VALUES('c7408272a78bb7dd','pay',0,0,1);
CREATE TABLE preferences (
	device TEXT NOT NULL, 
	body TEXT NOT NULL, 
	updated DOUBLE NOT NULL, 
	PRIMARY KEY (device)
);
INSERT INTO "preferences" VALUES('36d86e375ece0bc8ff1663ba20379d32de215772cf757aa211813746e0be3968','{"language":"de","speech":false}',1.79816718832428789134e+09);
CREATE TABLE seats (
	game TEXT NOT NULL, 
	seat INTEGER NOT NULL, 
	level TEXT NOT NULL, 
	bot TEXT, 
	device TEXT, 
	cover TEXT, 
	PRIMARY KEY (game, seat), 
	FOREIGN KEY(game) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "seats" VALUES('c7408272a78bb7dd',0,'pay',NULL,'36d86e375ece0bc8ff1663ba20379d32de215772cf757aa211813746e0be3968',NULL);
INSERT INTO "seats" VALUES('c7408272a78bb7dd',1,'watch',NULL,'e04a7e627df92eb58614e7a8c0f3072f49b180d4301ad7166d356f8092561d88',NULL);
INSERT INTO "seats" VALUES('c7408272a78bb7dd',2,'watch','sharp',NULL,NULL);
CREATE TABLE setups (
	game TEXT NOT NULL, 
	record TEXT NOT NULL, 
	edition TEXT NOT NULL, 
	PRIMARY KEY (game), 
	FOREIGN KEY(game) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "setups" VALUES('c7408272a78bb7dd','{"format": 1, "rules": {"safe_booths": true}, "players": [{"name": "Zo\u00eb \u674e", "car": "red"}, {"name": "Ben", "car": "blue"}, {"car": "green", "bot": "sharp"}], "deck": ["go-to:14", "free-booth:red", "go-to:8", "go-to:29", "go-to:13", "free-booth:orange", "free-booth:magenta", "free-booth:yellow", "free-booth:light-blue", "go-to:24", "go-to:5", "go-to:26", "go-to:0", "free-booth:red", "free-booth:light-blue", "go-to:30", "free-booth:orange", "free-booth:magenta", "free-booth:green", "go-to:21", "free-booth:dark-blue", "free-booth:green", "free-booth:dark-blue", "free-booth:yellow", "free-booth:purple"], "actions": []}','{"format": 1, "name": "Zo\u00eb''s park", "spaces": [{"kind": "go", "name": "GO", "picture": "go"}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "amusement", "name": "Balloon Stand", "picture": "balloon-stand", "colour": "purple", "price": 1}, {"kind": "amusement", "name": "Cotton Candy", "picture": "cotton-candy", "colour": "purple", "price": 1}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "railroad", "name": "Yellow Line Railroad", "picture": "yellow-train"}, {"kind": "amusement", "name": "Dragon Show", "picture": "puppet-show", "colour": "light-blue", "price": 2}, {"kind": "amusement", "name": "Magic Show", "picture": "magic-show", "colour": "light-blue", "price": 2}, {"kind": "show", "name": "Fireworks", "picture": "fireworks", "price": 2}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "rest-rooms", "name": "Rest Rooms", "picture": "rest-rooms"}, {"kind": "amusement", "name": "Merry-Go-Round", "picture": "merry-go-round", "colour": "magenta", "price": 2}, {"kind": "amusement", "name": "Paddle Boats", "picture": "paddle-boats", "colour": "magenta", "price": 2}, {"kind": "railroad", "name": "Green Line Railroad", "picture": "green-train"}, {"kind": "amusement", "name": "Water Slide", "picture": "water-slide", "colour": "orange", "price": 3}, {"kind": "amusement", "name": "Miniature Golf", "picture": "miniature-golf", "colour": "orange", "price": 3}, {"kind": "loose-change", "name": "Loose Change", "picture": "loose-change"}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "amusement", "name": "Video Arcade", "picture": "video-arcade", "colour": "red", "price": 3}, {"kind": "amusement", "name": "Haunted House", "picture": "haunted-house", "colour": "red", "price": 3}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "railroad", "name": "Blue Line Railroad", "picture": "blue-train"}, {"kind": "amusement", "name": "Helicopter Ride", "picture": "helicopter-ride", "colour": "yellow", "price": 4}, {"kind": "amusement", "name": "Pony Ride", "picture": "pony-ride", "colour": "yellow", "price": 4}, {"kind": "show", "name": "Water Show", "picture": "water-show", "price": 2}, {"kind": "chance", "name": "Chance", "picture": "chance"}, {"kind": "go-to-rest-rooms", "name": "Go to the Rest Rooms", "picture": "go-to-rest-rooms", "price": 3}, {"kind": "amusement", "name": "Bumper Cars", "picture": "bumper-cars", "colour": "green", "price": 4}, {"kind": "amusement", "name": "Ferris Wheel", "picture": "ferris-wheel", "colour": "green", "price": 4}, {"kind": "railroad", "name": "Red Line Railroad", "picture": "red-train"}, {"kind": "amusement", "name": "Loop the Loop", "picture": "loop-the-loop", "colour": "dark-blue", "price": 5}, {"kind": "amusement", "name": "Roller Coaster", "picture": "roller-coaster", "colour": "dark-blue", "price": 5}], "deck": ["go-to:0", "go-to:5", "go-to:8", "go-to:13", "go-to:14", "go-to:21", "go-to:24", "go-to:26", "go-to:29", "go-to:30", "free-booth:purple", "free-booth:light-blue", "free-booth:light-blue", "free-booth:magenta", "free-booth:magenta", "free-booth:orange", "free-booth:orange", "free-booth:red", "free-booth:red", "free-booth:yellow", "free-booth:yellow", "free-booth:green", "free-booth:green", "free-booth:dark-blue", "free-booth:dark-blue"]}');
CREATE INDEX games_by_host ON games (host, created);
CREATE INDEX members_by_device ON members (device);
COMMIT;
