DROP TABLE IF EXISTS person;
DROP TABLE IF EXISTS forum;
DROP TABLE IF EXISTS message;
DROP TABLE IF EXISTS knows;
CREATE TABLE person (id INTEGER PRIMARY KEY, first_name, last_name);
CREATE TABLE forum (id INTEGER PRIMARY KEY, title, moderator);
CREATE TABLE message (id INTEGER PRIMARY KEY, created, content, length, language, creator, forum, parent);
CREATE INDEX replies ON message (parent);
CREATE TABLE knows (one, other);
