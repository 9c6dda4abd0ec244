-- Spark cannot delete from a Parquet table, and a day's deletes fall into nearly all of its files. So no file is ever
-- rewritten: inserts go to the tables named *_row, deletes go to those named deleted_*, and the reads use the views,
-- which subtract the one from the other. Both carry their batch's day, so a row may come back after its deletion.
--
-- Rows repeat attributes of the rows that they refer to, which saves the reads most shuffles. No batch changes those.
DROP TABLE IF EXISTS place;
CREATE TABLE place (id BIGINT, name STRING, url STRING, type STRING, part_of_id BIGINT) USING parquet;

DROP TABLE IF EXISTS organisation;
CREATE TABLE organisation (id BIGINT, type STRING, name STRING, url STRING, place_id BIGINT) USING parquet;

DROP TABLE IF EXISTS tag_class;
CREATE TABLE tag_class (id BIGINT, name STRING, url STRING, parent_id BIGINT) USING parquet;

DROP TABLE IF EXISTS tag;
CREATE TABLE tag (id BIGINT, name STRING, url STRING, class_id BIGINT, tag_class STRING) USING parquet;

DROP TABLE IF EXISTS person_row;
CREATE TABLE person_row (
  id BIGINT, creation_date TIMESTAMP, first_name STRING, last_name STRING, gender STRING, birthday DATE,
  location_ip STRING, browser STRING, languages ARRAY<STRING>, emails ARRAY<STRING>, city_id BIGINT, city STRING,
  country STRING, day DATE) USING parquet;

DROP TABLE IF EXISTS forum_row;
CREATE TABLE forum_row (id BIGINT, creation_date TIMESTAMP, title STRING, moderator_id BIGINT, day DATE) USING parquet;

-- The lineage lists the ids from the thread's post down to the message itself. The post gives the columns after it.
DROP TABLE IF EXISTS message_row;
CREATE TABLE message_row (
  id BIGINT, creation_date TIMESTAMP, creator_id BIGINT, country_id BIGINT, location_ip STRING, browser STRING,
  image_file STRING, content STRING, has_content BOOLEAN, length INT, parent_id BIGINT, parent_creator_id BIGINT,
  lineage ARRAY<BIGINT>, root_creator_id BIGINT, root_date TIMESTAMP, language STRING, forum_id BIGINT,
  forum_date TIMESTAMP, day DATE) USING parquet;

DROP TABLE IF EXISTS message_tag_row;
CREATE TABLE message_tag_row (
  message_id BIGINT, tag_id BIGINT, tag STRING, tag_class STRING, creation_date TIMESTAMP, creator_id BIGINT,
  parent_id BIGINT, forum_id BIGINT, day DATE) USING parquet;

DROP TABLE IF EXISTS likes_row;
CREATE TABLE likes_row (
  person_id BIGINT, message_id BIGINT, creation_date TIMESTAMP, author_id BIGINT, day DATE) USING parquet;

-- A friendship has a row for each direction.
DROP TABLE IF EXISTS knows_row;
CREATE TABLE knows_row (person_id BIGINT, friend_id BIGINT, creation_date TIMESTAMP, day DATE) USING parquet;

DROP TABLE IF EXISTS member_row;
CREATE TABLE member_row (forum_id BIGINT, person_id BIGINT, creation_date TIMESTAMP, day DATE) USING parquet;

DROP TABLE IF EXISTS forum_tag_row;
CREATE TABLE forum_tag_row (forum_id BIGINT, tag_id BIGINT, day DATE) USING parquet;

DROP TABLE IF EXISTS interest_row;
CREATE TABLE interest_row (person_id BIGINT, tag_id BIGINT, tag STRING, day DATE) USING parquet;

DROP TABLE IF EXISTS study_row;
CREATE TABLE study_row (person_id BIGINT, university_id BIGINT, class_year INT, day DATE) USING parquet;

DROP TABLE IF EXISTS job_row;
CREATE TABLE job_row (person_id BIGINT, company_id BIGINT, company STRING, work_from INT, day DATE) USING parquet;

-- These three have every vertex that is gone, cascades included. The views drop a vertex's edges with it.
DROP TABLE IF EXISTS deleted_person;
CREATE TABLE deleted_person (id BIGINT, day DATE) USING parquet;
DROP TABLE IF EXISTS deleted_forum;
CREATE TABLE deleted_forum (id BIGINT, day DATE) USING parquet;
DROP TABLE IF EXISTS deleted_message;
CREATE TABLE deleted_message (id BIGINT, day DATE) USING parquet;

-- These have only the edges that a batch has named.
DROP TABLE IF EXISTS deleted_knows;
CREATE TABLE deleted_knows (person_id BIGINT, friend_id BIGINT, day DATE) USING parquet;
DROP TABLE IF EXISTS deleted_member;
CREATE TABLE deleted_member (forum_id BIGINT, person_id BIGINT, day DATE) USING parquet;
DROP TABLE IF EXISTS deleted_likes;
CREATE TABLE deleted_likes (person_id BIGINT, message_id BIGINT, day DATE) USING parquet;

CREATE OR REPLACE VIEW person AS
SELECT r.* FROM person_row r
ANTI JOIN deleted_person person ON person.id = r.id AND person.day >= r.day;

CREATE OR REPLACE VIEW forum AS
SELECT r.id, r.creation_date, r.title FROM forum_row r
ANTI JOIN deleted_forum forum ON forum.id = r.id AND forum.day >= r.day;

-- A group outlives its moderator, and then has no row here.
CREATE OR REPLACE VIEW moderated_forum AS
SELECT r.* FROM forum_row r
ANTI JOIN deleted_forum forum ON forum.id = r.id AND forum.day >= r.day
ANTI JOIN deleted_person person ON person.id = r.moderator_id AND person.day >= r.day
WHERE r.moderator_id IS NOT NULL;

CREATE OR REPLACE VIEW message AS
SELECT r.* FROM message_row r
ANTI JOIN deleted_message message ON message.id = r.id AND message.day >= r.day;

CREATE OR REPLACE VIEW message_tag AS
SELECT r.* FROM message_tag_row r
ANTI JOIN deleted_message message ON message.id = r.message_id AND message.day >= r.day;

CREATE OR REPLACE VIEW likes AS
SELECT r.* FROM likes_row r
ANTI JOIN deleted_person person ON person.id = r.person_id AND person.day >= r.day
ANTI JOIN deleted_message message ON message.id = r.message_id AND message.day >= r.day
ANTI JOIN deleted_likes gone ON gone.person_id = r.person_id AND gone.message_id = r.message_id AND gone.day >= r.day;

CREATE OR REPLACE VIEW knows AS
SELECT r.* FROM knows_row r
ANTI JOIN deleted_person person ON person.id = r.person_id AND person.day >= r.day
ANTI JOIN deleted_person friend ON friend.id = r.friend_id AND friend.day >= r.day
ANTI JOIN deleted_knows gone ON gone.person_id = r.person_id AND gone.friend_id = r.friend_id AND gone.day >= r.day;

CREATE OR REPLACE VIEW member AS
SELECT r.* FROM member_row r
ANTI JOIN deleted_forum forum ON forum.id = r.forum_id AND forum.day >= r.day
ANTI JOIN deleted_person person ON person.id = r.person_id AND person.day >= r.day
ANTI JOIN deleted_member gone ON gone.forum_id = r.forum_id AND gone.person_id = r.person_id AND gone.day >= r.day;

CREATE OR REPLACE VIEW forum_tag AS
SELECT r.* FROM forum_tag_row r
ANTI JOIN deleted_forum forum ON forum.id = r.forum_id AND forum.day >= r.day;

CREATE OR REPLACE VIEW interest AS
SELECT r.* FROM interest_row r
ANTI JOIN deleted_person person ON person.id = r.person_id AND person.day >= r.day;

CREATE OR REPLACE VIEW study AS
SELECT r.* FROM study_row r
ANTI JOIN deleted_person person ON person.id = r.person_id AND person.day >= r.day;

CREATE OR REPLACE VIEW job AS
SELECT r.* FROM job_row r
ANTI JOIN deleted_person person ON person.id = r.person_id AND person.day >= r.day;

-- The precomputations fill these.
DROP TABLE IF EXISTS forum_popularity;
CREATE TABLE forum_popularity (forum_id BIGINT, creation_date TIMESTAMP, members BIGINT) USING parquet;
DROP TABLE IF EXISTS person_popularity;
CREATE TABLE person_popularity (person_id BIGINT, likes BIGINT) USING parquet;
DROP TABLE IF EXISTS interaction_edge;
CREATE TABLE interaction_edge (person_id BIGINT, friend_id BIGINT, weight INT) USING parquet;
DROP TABLE IF EXISTS classmate_edge;
CREATE TABLE classmate_edge (person_id BIGINT, friend_id BIGINT, weight INT) USING parquet;

-- A path search keeps its state here, so that the driver holds none of it and a plan does not grow from step to step.
-- A label says that a step has reached a person at that cost, from an origin on one side of the search.
DROP TABLE IF EXISTS search_label;
CREATE TABLE search_label (step INT, side INT, origin_id BIGINT, person_id BIGINT, cost DOUBLE) USING parquet;
DROP TABLE IF EXISTS search_edge;
CREATE TABLE search_edge (person_id BIGINT, friend_id BIGINT, weight DOUBLE) USING parquet;
