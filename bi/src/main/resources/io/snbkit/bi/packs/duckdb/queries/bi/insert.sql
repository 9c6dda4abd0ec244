-- Adds the snapshot, or a day's rows. The tables are filled parents first, so the order of the rows does not matter.
-- Each row is joined to what it refers to, and is left out if that is gone, as a cascade would have removed it.
BEGIN TRANSACTION;

INSERT INTO person
SELECT p.id, creation_date, first_name, last_name, gender, birthday, location_ip, browser,
  string_split(languages, ';'), string_split(emails, ';'), city_id, city.name, country.id, country.name
FROM staged_person p
LEFT JOIN place city ON city.id = p.city_id
LEFT JOIN place country ON country.id = city.part_of_id
ORDER BY country.name, city_id;

INSERT INTO forum
SELECT f.id, f.creation_date, title, moderator.id
FROM staged_forum f LEFT JOIN person moderator ON moderator.id = f.moderator_id;

-- Most reads of messages ask for a range of dates. In this order, they can skip the other row groups.
INSERT INTO message BY NAME
SELECT p.*, content IS NOT NULL AS has_content, p.id AS root_id, creator_id AS root_creator_id,
  p.creation_date AS root_date, f.creation_date AS forum_date
FROM staged_post p
JOIN forum f ON f.id = p.forum_id
SEMI JOIN person ON person.id = p.creator_id
ORDER BY p.creation_date;

-- A new comment may answer a new comment, so each step hands the root's attributes one level down.
INSERT INTO message BY NAME
WITH RECURSIVE reply AS (
  SELECT id, creator_id, parent_id FROM staged_comment c SEMI JOIN person ON person.id = c.creator_id
),
attached AS (
  SELECT reply.id, reply.creator_id, parent.creator_id AS parent_creator_id,
    root_id, root_creator_id, root_date, language, forum_id, forum_date
  FROM reply JOIN message parent ON parent.id = reply.parent_id
  UNION ALL
  SELECT reply.id, reply.creator_id, parent.creator_id,
    root_id, root_creator_id, root_date, language, forum_id, forum_date
  FROM reply JOIN attached parent ON parent.id = reply.parent_id
)
SELECT *, content IS NOT NULL AS has_content
FROM staged_comment JOIN attached USING (id, creator_id)
ORDER BY creation_date;

-- Reads ask for one tag or one class, and so this order lets them skip the others.
INSERT INTO message_tag
SELECT m.id, tag.id, tag.name, class.name, m.creation_date, m.creator_id, m.parent_id, m.forum_id
FROM read_edges(:Post_hasTag_Tag_files, :Post_hasTag_Tag_header) edge
JOIN message m ON m.id = edge.source
JOIN tag ON tag.id = edge.target
LEFT JOIN tag_class class ON class.id = tag.class_id
ORDER BY class.name, tag.name;

INSERT INTO message_tag
SELECT m.id, tag.id, tag.name, class.name, m.creation_date, m.creator_id, m.parent_id, m.forum_id
FROM read_edges(:Comment_hasTag_Tag_files, :Comment_hasTag_Tag_header) edge
JOIN message m ON m.id = edge.source
JOIN tag ON tag.id = edge.target
LEFT JOIN tag_class class ON class.id = tag.class_id
ORDER BY class.name, tag.name;

INSERT INTO likes
SELECT edge.source, m.id, edge.date, m.creator_id
FROM read_edges(:Person_likes_Post_files, :Person_likes_Post_header) edge
JOIN message m ON m.id = edge.target
SEMI JOIN person ON person.id = edge.source;

INSERT INTO likes
SELECT edge.source, m.id, edge.date, m.creator_id
FROM read_edges(:Person_likes_Comment_files, :Person_likes_Comment_header) edge
JOIN message m ON m.id = edge.target
SEMI JOIN person ON person.id = edge.source;

INSERT INTO knows
SELECT unnest([source, target]) AS person_id, unnest([target, source]), date
FROM read_edges(:Person_knows_Person_files, :Person_knows_Person_header)
WHERE source IN (SELECT id FROM person) AND target IN (SELECT id FROM person)
ORDER BY person_id;

INSERT INTO member
SELECT source, target, date
FROM read_edges(:Forum_hasMember_Person_files, :Forum_hasMember_Person_header)
WHERE source IN (SELECT id FROM forum) AND target IN (SELECT id FROM person);

INSERT INTO forum_tag
SELECT source, target
FROM read_edges(:Forum_hasTag_Tag_files, :Forum_hasTag_Tag_header)
WHERE source IN (SELECT id FROM forum);

INSERT INTO interest
SELECT edge.source, tag.id, tag.name
FROM read_edges(:Person_hasInterest_Tag_files, :Person_hasInterest_Tag_header) edge
JOIN tag ON tag.id = edge.target
SEMI JOIN person ON person.id = edge.source
ORDER BY tag.name;

INSERT INTO study
SELECT source, target, year
FROM read_parts(:Person_studyAt_University_files, :Person_studyAt_University_header,
  {date: 'TIMESTAMP', source: 'BIGINT', target: 'BIGINT', year: 'INTEGER'})
WHERE source IN (SELECT id FROM person);

INSERT INTO job
SELECT edge.source, company.id, company.name, edge.year
FROM read_parts(:Person_workAt_Company_files, :Person_workAt_Company_header,
  {date: 'TIMESTAMP', source: 'BIGINT', target: 'BIGINT', year: 'INTEGER'}) edge
JOIN organisation company ON company.id = edge.target
SEMI JOIN person ON person.id = edge.source;

COMMIT;

-- TRUNCATE would only mark the rows as deleted, and keep the snapshot's in memory.
CREATE OR REPLACE TEMP TABLE staged_person AS FROM staged_person LIMIT 0;
CREATE OR REPLACE TEMP TABLE staged_forum AS FROM staged_forum LIMIT 0;
CREATE OR REPLACE TEMP TABLE staged_post AS FROM staged_post LIMIT 0;
CREATE OR REPLACE TEMP TABLE staged_comment AS FROM staged_comment LIMIT 0;
