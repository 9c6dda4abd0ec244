-- snbkit's loader for PostgreSQL makes these tables, and does not read a project's copy of this file.
-- For another schema, give the project a load command or queries/graph/load.sql.
-- Dates are epoch milliseconds, as in the benchmark, so no answer depends on a time zone.
-- "added" marks the rows that updates wrote, which a reset removes.
CREATE SCHEMA IF NOT EXISTS snb;

-- This table's only row is written last, so a load that broke off never looks complete.
CREATE TABLE snb.snbkit_format (version integer NOT NULL);

CREATE TABLE snb.place (id bigint, name text NOT NULL, url text NOT NULL, type text NOT NULL, part_of_id bigint);
CREATE TABLE snb.organisation (id bigint, type text NOT NULL, name text NOT NULL, url text NOT NULL, place_id bigint NOT NULL);
CREATE TABLE snb.tag_class (id bigint, name text NOT NULL, url text NOT NULL, parent_id bigint);
CREATE TABLE snb.tag (id bigint, name text NOT NULL, url text NOT NULL, class_id bigint NOT NULL);

CREATE TABLE snb.person (
  id bigint,
  first_name text NOT NULL,
  last_name text NOT NULL,
  gender text NOT NULL,
  birthday bigint NOT NULL,
  creation_date bigint NOT NULL,
  location_ip text NOT NULL,
  browser text NOT NULL,
  city_id bigint NOT NULL,
  languages text[] NOT NULL,
  emails text[] NOT NULL,
  added boolean NOT NULL DEFAULT false,
  birth_date date GENERATED ALWAYS AS (DATE '1970-01-01' + floor(birthday / 86400000.0)::integer) STORED
);

CREATE TABLE snb.forum (
  id bigint,
  title text NOT NULL,
  creation_date bigint NOT NULL,
  moderator_id bigint NOT NULL,
  added boolean NOT NULL DEFAULT false
);

-- A post has a forum. A comment has a parent, and repeats the parent's author and kind.
CREATE TABLE snb.message (
  id bigint,
  creation_date bigint NOT NULL,
  creator_id bigint NOT NULL,
  country_id bigint NOT NULL,
  forum_id bigint,
  parent_id bigint,
  parent_creator_id bigint,
  parent_is_post boolean,
  added boolean NOT NULL DEFAULT false,
  length integer NOT NULL,
  location_ip text NOT NULL,
  browser text NOT NULL,
  language text NOT NULL,
  image_file text NOT NULL,
  content text NOT NULL
);

-- Each friendship is here twice, once from each end.
CREATE TABLE snb.knows (person_id bigint, friend_id bigint, creation_date bigint NOT NULL, added boolean NOT NULL DEFAULT false);
CREATE TABLE snb.likes (person_id bigint, message_id bigint, creation_date bigint NOT NULL, added boolean NOT NULL DEFAULT false);
CREATE TABLE snb.membership (forum_id bigint, person_id bigint, join_date bigint NOT NULL, added boolean NOT NULL DEFAULT false);

CREATE TABLE snb.interest (person_id bigint, tag_id bigint);
CREATE TABLE snb.study (person_id bigint, university_id bigint, class_year integer);
CREATE TABLE snb.job (person_id bigint, company_id bigint, work_from integer);
CREATE TABLE snb.forum_tag (forum_id bigint, tag_id bigint);
CREATE TABLE snb.message_tag (message_id bigint, tag_id bigint);

-- This view has a person's friends and their friends, each once, without that person.
CREATE VIEW snb.within_two_hops AS
  SELECT person_id, friend_id AS other_id FROM snb.knows
  UNION
  SELECT near.person_id, far.friend_id
  FROM snb.knows near JOIN snb.knows far ON far.person_id = near.friend_id
  WHERE far.friend_id <> near.person_id;
