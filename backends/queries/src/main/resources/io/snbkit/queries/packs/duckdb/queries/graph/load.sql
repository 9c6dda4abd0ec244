-- The files give a vertex apart from its relations and lists. Temporary tables hold the parts until
-- they are checked and joined.
CREATE TEMP MACRO read_rows(path, types) AS TABLE
  FROM read_csv(path, columns = types, auto_detect = false, header = true, delim = ',', quote = '"', escape = '"',
    allow_quoted_nulls = false, max_line_size = 32000000, buffer_size = 32000000);

CREATE TEMP MACRO read_edges(path) AS TABLE
  FROM read_csv(path, columns = {source: 'BIGINT', target: 'BIGINT', value: 'BIGINT'}, auto_detect = false,
    header = true, null_padding = true);

CREATE TEMP TABLE staged_place AS
FROM read_rows(:place_csv, {id: 'BIGINT', name: 'VARCHAR', url: 'VARCHAR', type: 'VARCHAR'});

CREATE TEMP TABLE staged_organisation AS
FROM read_rows(:organisation_csv, {id: 'BIGINT', type: 'VARCHAR', name: 'VARCHAR', url: 'VARCHAR'});

CREATE TEMP TABLE staged_tagclass AS FROM read_rows(:tagclass_csv, {id: 'BIGINT', name: 'VARCHAR', url: 'VARCHAR'});

CREATE TEMP TABLE staged_tag AS FROM read_rows(:tag_csv, {id: 'BIGINT', name: 'VARCHAR', url: 'VARCHAR'});

CREATE TEMP TABLE staged_person AS
FROM read_rows(:person_csv, {
  id: 'BIGINT', first_name: 'VARCHAR', last_name: 'VARCHAR', gender: 'VARCHAR', birthday: 'BIGINT',
  creation_date: 'BIGINT', location_ip: 'VARCHAR', browser: 'VARCHAR'});

CREATE TEMP TABLE staged_forum AS
FROM read_rows(:forum_csv, {id: 'BIGINT', title: 'VARCHAR', creation_date: 'BIGINT'});

CREATE TEMP TABLE staged_post AS
FROM read_rows(:post_csv, {
  id: 'BIGINT', image_file: 'VARCHAR', creation_date: 'BIGINT', location_ip: 'VARCHAR', browser: 'VARCHAR',
  language: 'VARCHAR', content: 'VARCHAR', length: 'INTEGER'});

CREATE TEMP TABLE staged_comment AS
FROM read_rows(:comment_csv, {
  id: 'BIGINT', creation_date: 'BIGINT', location_ip: 'VARCHAR', browser: 'VARCHAR', content: 'VARCHAR',
  length: 'INTEGER'});

CREATE TEMP TABLE staged_list (list VARCHAR, person_id BIGINT, entry VARCHAR);
INSERT INTO staged_list SELECT 'emails', * FROM read_rows(:person_email_emailaddress_csv, {id: 'BIGINT', entry: 'VARCHAR'});
INSERT INTO staged_list SELECT 'languages', * FROM read_rows(:person_speaks_language_csv, {id: 'BIGINT', entry: 'VARCHAR'});

-- An edge starts at the vertex that will hold it, so containerOf runs from the post to its forum.
CREATE TEMP TABLE staged_edge (verb VARCHAR, kind VARCHAR, other_kind VARCHAR, id BIGINT, other_id BIGINT, value BIGINT);
INSERT INTO staged_edge SELECT 'isPartOf', 'place', 'place', * FROM read_edges(:place_isPartOf_place_csv);
INSERT INTO staged_edge SELECT 'isLocatedIn', 'organisation', 'place', * FROM read_edges(:organisation_isLocatedIn_place_csv);
INSERT INTO staged_edge SELECT 'isSubclassOf', 'tagclass', 'tagclass', * FROM read_edges(:tagclass_isSubclassOf_tagclass_csv);
INSERT INTO staged_edge SELECT 'hasType', 'tag', 'tagclass', * FROM read_edges(:tag_hasType_tagclass_csv);
INSERT INTO staged_edge SELECT 'isLocatedIn', 'person', 'place', * FROM read_edges(:person_isLocatedIn_place_csv);
INSERT INTO staged_edge SELECT 'hasInterest', 'person', 'tag', * FROM read_edges(:person_hasInterest_tag_csv);
INSERT INTO staged_edge SELECT 'studyAt', 'person', 'organisation', * FROM read_edges(:person_studyAt_organisation_csv);
INSERT INTO staged_edge SELECT 'workAt', 'person', 'organisation', * FROM read_edges(:person_workAt_organisation_csv);
INSERT INTO staged_edge SELECT 'knows', 'person', 'person', * FROM read_edges(:person_knows_person_csv);
INSERT INTO staged_edge SELECT 'likes', 'person', 'post', * FROM read_edges(:person_likes_post_csv);
INSERT INTO staged_edge SELECT 'likes', 'person', 'comment', * FROM read_edges(:person_likes_comment_csv);
INSERT INTO staged_edge SELECT 'hasModerator', 'forum', 'person', * FROM read_edges(:forum_hasModerator_person_csv);
INSERT INTO staged_edge SELECT 'hasTag', 'forum', 'tag', * FROM read_edges(:forum_hasTag_tag_csv);
INSERT INTO staged_edge SELECT 'hasMember', 'forum', 'person', * FROM read_edges(:forum_hasMember_person_csv);
INSERT INTO staged_edge SELECT 'containerOf', 'post', 'forum', target, source, NULL FROM read_edges(:forum_containerOf_post_csv);
INSERT INTO staged_edge SELECT 'hasCreator', 'post', 'person', * FROM read_edges(:post_hasCreator_person_csv);
INSERT INTO staged_edge SELECT 'isLocatedIn', 'post', 'place', * FROM read_edges(:post_isLocatedIn_place_csv);
INSERT INTO staged_edge SELECT 'hasTag', 'post', 'tag', * FROM read_edges(:post_hasTag_tag_csv);
INSERT INTO staged_edge SELECT 'hasCreator', 'comment', 'person', * FROM read_edges(:comment_hasCreator_person_csv);
INSERT INTO staged_edge SELECT 'isLocatedIn', 'comment', 'place', * FROM read_edges(:comment_isLocatedIn_place_csv);
INSERT INTO staged_edge SELECT 'replyOf', 'comment', 'post', * FROM read_edges(:comment_replyOf_post_csv);
INSERT INTO staged_edge SELECT 'replyOf', 'comment', 'comment', * FROM read_edges(:comment_replyOf_comment_csv);
INSERT INTO staged_edge SELECT 'hasTag', 'comment', 'tag', * FROM read_edges(:comment_hasTag_tag_csv);

CREATE TEMP VIEW staged_vertex AS
SELECT 'place' AS kind, id, if(type = 'continent', [], ['isPartOf']) AS needs FROM staged_place
UNION ALL SELECT 'organisation', id, ['isLocatedIn'] FROM staged_organisation
UNION ALL SELECT 'tagclass', id, [] FROM staged_tagclass
UNION ALL SELECT 'tag', id, ['hasType'] FROM staged_tag
UNION ALL SELECT 'person', id, ['isLocatedIn'] FROM staged_person
UNION ALL SELECT 'forum', id, ['hasModerator'] FROM staged_forum
UNION ALL SELECT 'post', id, ['isLocatedIn', 'hasCreator', 'containerOf'] FROM staged_post
UNION ALL SELECT 'comment', id, ['isLocatedIn', 'hasCreator', 'replyOf'] FROM staged_comment;

-- Each of these checks stops the load at the first fault that it finds.
SELECT error(format('the {} {} is given {} times', kind, id, count(*)))
FROM staged_vertex GROUP BY kind, id HAVING count(*) > 1;

SELECT error(format('a post and a comment both have the id {}', id)) FROM staged_post JOIN staged_comment USING (id);

SELECT error(format('a row of {} names the {} {}, which does not exist', verb, kind, id))
FROM (
  SELECT verb, kind, id FROM staged_edge
  UNION ALL SELECT verb, other_kind, other_id FROM staged_edge
  UNION ALL SELECT list, 'person', person_id FROM staged_list
) ANTI JOIN staged_vertex USING (kind, id);

SELECT error(format('the {} {} has 0 {} rows, and needs one', kind, id, verb))
FROM (SELECT kind, id, unnest(needs) AS verb FROM staged_vertex) ANTI JOIN staged_edge USING (kind, id, verb);

SELECT error(format('the {} {} has {} {} rows, and needs one', kind, id, count(*), verb))
FROM staged_edge
WHERE verb IN ('isPartOf', 'isLocatedIn', 'isSubclassOf', 'hasType', 'hasModerator', 'hasCreator', 'containerOf', 'replyOf')
GROUP BY verb, kind, id
HAVING count(*) > 1;

SELECT error(format('the person {} is their own friend', id)) FROM staged_edge WHERE verb = 'knows' AND id = other_id;

-- From here on, each friendship is there from both ends.
INSERT INTO staged_edge SELECT verb, kind, kind, other_id, id, value FROM staged_edge WHERE verb = 'knows';

SELECT error(format('the {} row of the {} {} and the {} {} is given twice', verb, kind, id, other_kind, other_id))
FROM staged_edge
WHERE verb IN ('knows', 'likes', 'hasMember')
GROUP BY verb, kind, id, other_kind, other_id
HAVING count(*) > 1;

-- This has one row for each vertex with an edge. Tags are sets, so a repeated tag is no mistake.
CREATE TEMP TABLE staged_links AS
SELECT kind, id,
  any_value(other_id) FILTER (verb = 'isLocatedIn') AS place_id,
  any_value(other_id) FILTER (verb IN ('hasCreator', 'hasModerator')) AS person_id,
  any_value(other_id) FILTER (verb IN ('isPartOf', 'isSubclassOf', 'hasType', 'containerOf', 'replyOf')) AS parent_id,
  list_distinct(coalesce(list(other_id) FILTER (verb IN ('hasTag', 'hasInterest')), [])) AS tag_ids,
  list_distinct(coalesce(list({organisation_id: other_id, year: value}) FILTER (verb = 'studyAt'), [])) AS studies,
  list_distinct(coalesce(list({organisation_id: other_id, year: value}) FILTER (verb = 'workAt'), [])) AS jobs
FROM staged_edge
WHERE verb NOT IN ('knows', 'likes', 'hasMember')
GROUP BY kind, id;

INSERT INTO snb_place
SELECT v.*, l.parent_id FROM staged_place v LEFT JOIN staged_links l ON l.kind = 'place' AND l.id = v.id ORDER BY v.id;

INSERT INTO snb_organisation
SELECT v.*, l.place_id FROM staged_organisation v JOIN staged_links l ON l.kind = 'organisation' AND l.id = v.id ORDER BY v.id;

INSERT INTO snb_tag_class
SELECT v.*, l.parent_id FROM staged_tagclass v LEFT JOIN staged_links l ON l.kind = 'tagclass' AND l.id = v.id ORDER BY v.id;

INSERT INTO snb_tag
SELECT v.*, l.parent_id FROM staged_tag v JOIN staged_links l ON l.kind = 'tag' AND l.id = v.id ORDER BY v.id;

WITH RECURSIVE in_tree (id) AS (
  SELECT id FROM snb_tag_class WHERE parent_id IS NULL
  UNION ALL
  SELECT below.id FROM in_tree JOIN snb_tag_class below ON below.parent_id = in_tree.id
)
SELECT error(format('the isSubclassOf rows above the tag class {} run in a circle', id))
FROM snb_tag_class ANTI JOIN in_tree USING (id);

INSERT INTO snb_person
SELECT v.*, l.place_id, coalesce(lists.languages, []), coalesce(lists.emails, []), l.tag_ids, l.studies, l.jobs, false
FROM staged_person v
JOIN staged_links l ON l.kind = 'person' AND l.id = v.id
LEFT JOIN (
  SELECT person_id, list(entry) FILTER (list = 'languages') AS languages, list(entry) FILTER (list = 'emails') AS emails
  FROM staged_list
  GROUP BY person_id
) lists ON lists.person_id = v.id
ORDER BY v.id;

INSERT INTO snb_forum
SELECT v.*, l.person_id, l.tag_ids, false
FROM staged_forum v JOIN staged_links l ON l.kind = 'forum' AND l.id = v.id
ORDER BY v.id;

CREATE TEMP TABLE staged_thread AS
WITH RECURSIVE reply AS MATERIALIZED (SELECT id, parent_id, person_id FROM staged_links WHERE kind = 'comment'),
thread (id, person_id, parent_creator_id, root_id) AS (
  SELECT id, person_id, NULL::BIGINT, id FROM staged_links WHERE kind = 'post'
  UNION ALL
  SELECT reply.id, reply.person_id, thread.person_id, thread.root_id FROM thread JOIN reply ON reply.parent_id = thread.id
)
FROM thread;

SELECT error(format('the replyOf rows above the comment {} run in a circle', min(id)))
FROM staged_comment ANTI JOIN staged_thread USING (id)
HAVING count(*) > 0;

-- The order lets a scan skip the row groups of the other kind of message, and of other ids.
INSERT INTO snb_message
SELECT v.id, v.creation_date, l.person_id, l.place_id, l.parent_id, NULL, NULL, v.id, v.length, v.location_ip,
  v.browser, v.language, v.image_file, v.content, l.tag_ids, false
FROM staged_post v JOIN staged_links l ON l.kind = 'post' AND l.id = v.id
ORDER BY v.id;

INSERT INTO snb_message
SELECT v.id, v.creation_date, l.person_id, l.place_id, NULL, l.parent_id, t.parent_creator_id, t.root_id, v.length,
  v.location_ip, v.browser, '', '', v.content, l.tag_ids, false
FROM staged_comment v
JOIN staged_links l ON l.kind = 'comment' AND l.id = v.id
JOIN staged_thread t ON t.id = v.id
ORDER BY v.id;

INSERT INTO snb_knows SELECT id, other_id, value, false FROM staged_edge WHERE verb = 'knows' ORDER BY id, other_id;
INSERT INTO snb_likes SELECT id, other_id, value, false FROM staged_edge WHERE verb = 'likes' ORDER BY other_id;
INSERT INTO snb_membership SELECT id, other_id, value, false FROM staged_edge WHERE verb = 'hasMember' ORDER BY value;

-- This comes last, so a load that broke off never looks complete.
UPDATE snbkit_format SET fingerprint = :fingerprint;
