-- Rows repeat attributes of the rows that they refer to, which saves the reads most joins. No batch changes such an
-- attribute, so a copy is written once. The tables have no keys, whose indexes would have to fit in memory.
BEGIN TRANSACTION;

CREATE OR REPLACE TABLE place (id BIGINT, name VARCHAR, url VARCHAR, type VARCHAR, part_of_id BIGINT);
CREATE OR REPLACE TABLE organisation (id BIGINT, type VARCHAR, name VARCHAR, url VARCHAR, place_id BIGINT);
CREATE OR REPLACE TABLE tag_class (id BIGINT, name VARCHAR, url VARCHAR, parent_id BIGINT);
CREATE OR REPLACE TABLE tag (id BIGINT, name VARCHAR, url VARCHAR, class_id BIGINT);

CREATE OR REPLACE TABLE person (
  id BIGINT,
  creation_date TIMESTAMP,
  first_name VARCHAR,
  last_name VARCHAR,
  gender VARCHAR,
  birthday DATE,
  location_ip VARCHAR,
  browser VARCHAR,
  languages VARCHAR[],
  emails VARCHAR[],
  city_id BIGINT,
  -- These come from the city.
  city VARCHAR,
  country_id BIGINT,
  country VARCHAR
);

-- A group has no moderator once that person is deleted.
CREATE OR REPLACE TABLE forum (id BIGINT, creation_date TIMESTAMP, title VARCHAR, moderator_id BIGINT);

-- A post has no parent, and is its own root.
CREATE OR REPLACE TABLE message (
  id BIGINT,
  creation_date TIMESTAMP,
  creator_id BIGINT,
  country_id BIGINT,
  location_ip VARCHAR,
  browser VARCHAR,
  image_file VARCHAR,
  content VARCHAR,
  -- With this flag, no read has to scan the text.
  has_content BOOLEAN,
  length INTEGER,
  parent_id BIGINT,
  parent_creator_id BIGINT,
  -- These come from the post at the root of the thread.
  root_id BIGINT,
  root_creator_id BIGINT,
  root_date TIMESTAMP,
  language VARCHAR,
  forum_id BIGINT,
  forum_date TIMESTAMP
);

CREATE OR REPLACE TABLE message_tag (
  message_id BIGINT,
  tag_id BIGINT,
  -- These come from the tag.
  tag VARCHAR,
  tag_class VARCHAR,
  -- These come from the message.
  creation_date TIMESTAMP,
  creator_id BIGINT,
  parent_id BIGINT,
  forum_id BIGINT
);

CREATE OR REPLACE TABLE likes (person_id BIGINT, message_id BIGINT, creation_date TIMESTAMP, author_id BIGINT);

-- A friendship has a row for each direction.
CREATE OR REPLACE TABLE knows (person_id BIGINT, friend_id BIGINT, creation_date TIMESTAMP);

CREATE OR REPLACE TABLE member (forum_id BIGINT, person_id BIGINT, creation_date TIMESTAMP);
CREATE OR REPLACE TABLE forum_tag (forum_id BIGINT, tag_id BIGINT);
CREATE OR REPLACE TABLE interest (person_id BIGINT, tag_id BIGINT, tag VARCHAR);
CREATE OR REPLACE TABLE study (person_id BIGINT, university_id BIGINT, class_year INTEGER);
CREATE OR REPLACE TABLE job (person_id BIGINT, company_id BIGINT, company VARCHAR, work_from INTEGER);

-- The precomputations of an earlier graph must not answer for this one.
CREATE OR REPLACE TABLE forum_popularity (forum_id BIGINT, creation_date TIMESTAMP, members BIGINT);
CREATE OR REPLACE TABLE person_popularity (person_id BIGINT, likes BIGINT);
CREATE OR REPLACE TABLE interaction_edge (person_id BIGINT, friend_id BIGINT, weight INTEGER);
CREATE OR REPLACE TABLE classmate_edge (person_id BIGINT, friend_id BIGINT, weight INTEGER);

COMMIT;
