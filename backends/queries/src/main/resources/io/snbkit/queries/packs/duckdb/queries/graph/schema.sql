-- Dates are epoch milliseconds, so no answer depends on a time zone. Rows that come after the load
-- have "added" by default, which is how a reset finds them.
-- The tables have no foreign keys, which would slow the load. Each update selects what it refers
-- to, and so writes nothing if that is missing.

-- If one of the names is taken, the transaction leaves nothing behind for graph/drop to act on.
BEGIN TRANSACTION;

CREATE TABLE snbkit_format (version INTEGER NOT NULL, fingerprint VARCHAR);
INSERT INTO snbkit_format VALUES (1, '');

CREATE TABLE snb_place (
  id BIGINT PRIMARY KEY, name VARCHAR NOT NULL, url VARCHAR NOT NULL, type VARCHAR NOT NULL, part_of_id BIGINT);
CREATE TABLE snb_organisation (
  id BIGINT PRIMARY KEY, type VARCHAR NOT NULL, name VARCHAR NOT NULL, url VARCHAR NOT NULL, place_id BIGINT NOT NULL);
CREATE TABLE snb_tag_class (id BIGINT PRIMARY KEY, name VARCHAR NOT NULL, url VARCHAR NOT NULL, parent_id BIGINT);
CREATE TABLE snb_tag (id BIGINT PRIMARY KEY, name VARCHAR NOT NULL, url VARCHAR NOT NULL, class_id BIGINT NOT NULL);

CREATE TABLE snb_person (
  id BIGINT PRIMARY KEY,
  first_name VARCHAR NOT NULL,
  last_name VARCHAR NOT NULL,
  gender VARCHAR NOT NULL,
  birthday BIGINT NOT NULL,
  creation_date BIGINT NOT NULL,
  location_ip VARCHAR NOT NULL,
  browser VARCHAR NOT NULL,
  city_id BIGINT NOT NULL,
  languages VARCHAR[] NOT NULL,
  emails VARCHAR[] NOT NULL,
  tag_ids BIGINT[] NOT NULL,
  studies STRUCT(organisation_id BIGINT, year INTEGER)[] NOT NULL,
  jobs STRUCT(organisation_id BIGINT, year INTEGER)[] NOT NULL,
  added BOOLEAN NOT NULL DEFAULT true
);

CREATE TABLE snb_forum (
  id BIGINT PRIMARY KEY,
  title VARCHAR NOT NULL,
  creation_date BIGINT NOT NULL,
  moderator_id BIGINT NOT NULL,
  tag_ids BIGINT[] NOT NULL,
  added BOOLEAN NOT NULL DEFAULT true
);

-- A post has a forum, and is its own root. A comment has a parent, and repeats the parent's author
-- and the post at the root of its thread.
CREATE TABLE snb_message (
  id BIGINT PRIMARY KEY,
  creation_date BIGINT NOT NULL,
  creator_id BIGINT NOT NULL,
  country_id BIGINT NOT NULL,
  forum_id BIGINT,
  parent_id BIGINT,
  parent_creator_id BIGINT,
  root_id BIGINT NOT NULL,
  length INTEGER NOT NULL,
  location_ip VARCHAR NOT NULL,
  browser VARCHAR NOT NULL,
  language VARCHAR NOT NULL,
  image_file VARCHAR NOT NULL,
  content VARCHAR NOT NULL,
  tag_ids BIGINT[] NOT NULL,
  added BOOLEAN NOT NULL DEFAULT true
);

-- Each friendship is here twice, once from each end.
CREATE TABLE snb_knows (
  person_id BIGINT, friend_id BIGINT, creation_date BIGINT NOT NULL, added BOOLEAN NOT NULL DEFAULT true,
  PRIMARY KEY (person_id, friend_id));
CREATE TABLE snb_likes (
  person_id BIGINT, message_id BIGINT, creation_date BIGINT NOT NULL, added BOOLEAN NOT NULL DEFAULT true,
  PRIMARY KEY (message_id, person_id));
CREATE TABLE snb_membership (
  forum_id BIGINT, person_id BIGINT, join_date BIGINT NOT NULL, added BOOLEAN NOT NULL DEFAULT true,
  PRIMARY KEY (forum_id, person_id));

-- This returns a person's friends and their friends, each once, without that person.
CREATE MACRO snb_within_two_hops(start_id) AS TABLE
  SELECT friend_id AS id FROM snb_knows WHERE person_id = start_id
  UNION
  SELECT far.friend_id
  FROM snb_knows near JOIN snb_knows far ON far.person_id = near.friend_id
  WHERE near.person_id = start_id AND far.friend_id <> start_id;

COMMIT;
