-- The files give a vertex apart from its relations and lists. Temporary tables hold the parts until
-- they are checked and joined.
SET tmp_table_size = 268435456, max_heap_table_size = 268435456, sort_buffer_size = 67108864;

CREATE TEMPORARY TABLE staged_place (id BIGINT, name TEXT, url TEXT, type TEXT) ENGINE = Aria COLLATE utf8mb4_nopad_bin;
INSERT INTO staged_place VALUES (:place.id, :place.name, :place.url, :place.type);

CREATE TEMPORARY TABLE staged_organisation (id BIGINT, type TEXT, name TEXT, url TEXT)
ENGINE = Aria COLLATE utf8mb4_nopad_bin;
INSERT INTO staged_organisation VALUES (:organisation.id, :organisation.type, :organisation.name, :organisation.url);

CREATE TEMPORARY TABLE staged_tagclass (id BIGINT, name TEXT, url TEXT) ENGINE = Aria COLLATE utf8mb4_nopad_bin;
INSERT INTO staged_tagclass VALUES (:tagclass.id, :tagclass.name, :tagclass.url);

CREATE TEMPORARY TABLE staged_tag LIKE staged_tagclass;
INSERT INTO staged_tag VALUES (:tag.id, :tag.name, :tag.url);

CREATE TEMPORARY TABLE staged_person (
  id BIGINT, first_name TEXT, last_name TEXT, gender TEXT, birthday BIGINT, creation_date BIGINT, location_ip TEXT,
  browser TEXT
) ENGINE = Aria COLLATE utf8mb4_nopad_bin;
INSERT INTO staged_person VALUES (
  :person.id, :person.firstName, :person.lastName, :person.gender, :person.birthday, :person.creationDate,
  :person.locationIP, :person.browserUsed);

CREATE TEMPORARY TABLE staged_forum (id BIGINT, title TEXT, creation_date BIGINT) ENGINE = Aria COLLATE utf8mb4_nopad_bin;
INSERT INTO staged_forum VALUES (:forum.id, :forum.title, :forum.creationDate);

CREATE TEMPORARY TABLE staged_message (
  kind VARCHAR(12) COLLATE latin1_bin, id BIGINT, creation_date BIGINT, length INT, location_ip TEXT, browser TEXT,
  language TEXT, image_file TEXT, content LONGTEXT
) ENGINE = Aria COLLATE utf8mb4_nopad_bin;
INSERT INTO staged_message VALUES (
  'post', :post.id, :post.creationDate, :post.length, :post.locationIP, :post.browserUsed, :post.language,
  :post.imageFile, :post.content);
INSERT INTO staged_message VALUES (
  'comment', :comment.id, :comment.creationDate, :comment.length, :comment.locationIP, :comment.browserUsed, '', '',
  :comment.content);

CREATE TEMPORARY TABLE staged_list (list VARCHAR(9), person_id BIGINT, entry TEXT, KEY (person_id))
ENGINE = Aria COLLATE utf8mb4_nopad_bin;
INSERT INTO staged_list VALUES ('emails', :person_email_emailaddress.personId, :person_email_emailaddress.email);
INSERT INTO staged_list VALUES ('languages', :person_speaks_language.personId, :person_speaks_language.language);

-- An edge starts at the vertex that will hold it, so containerOf runs from the post to its forum.
CREATE TEMPORARY TABLE staged_edge (
  verb VARCHAR(12) NOT NULL, kind VARCHAR(12) NOT NULL, other_kind VARCHAR(12) NOT NULL, id BIGINT NOT NULL,
  other_id BIGINT NOT NULL, value BIGINT
) ENGINE = Aria COLLATE latin1_bin;
INSERT INTO staged_edge VALUES ('isPartOf', 'place', 'place',
  :place_isPartOf_place.sourceId, :place_isPartOf_place.targetId, NULL);
INSERT INTO staged_edge VALUES ('isLocatedIn', 'organisation', 'place',
  :organisation_isLocatedIn_place.sourceId, :organisation_isLocatedIn_place.targetId, NULL);
INSERT INTO staged_edge VALUES ('isSubclassOf', 'tagclass', 'tagclass',
  :tagclass_isSubclassOf_tagclass.sourceId, :tagclass_isSubclassOf_tagclass.targetId, NULL);
INSERT INTO staged_edge VALUES ('hasType', 'tag', 'tagclass',
  :tag_hasType_tagclass.sourceId, :tag_hasType_tagclass.targetId, NULL);
INSERT INTO staged_edge VALUES ('isLocatedIn', 'person', 'place',
  :person_isLocatedIn_place.sourceId, :person_isLocatedIn_place.targetId, NULL);
INSERT INTO staged_edge VALUES ('hasInterest', 'person', 'tag',
  :person_hasInterest_tag.sourceId, :person_hasInterest_tag.targetId, NULL);
INSERT INTO staged_edge VALUES ('studyAt', 'person', 'organisation',
  :person_studyAt_organisation.sourceId, :person_studyAt_organisation.targetId, :person_studyAt_organisation.classYear);
INSERT INTO staged_edge VALUES ('workAt', 'person', 'organisation',
  :person_workAt_organisation.sourceId, :person_workAt_organisation.targetId, :person_workAt_organisation.workFrom);
INSERT INTO staged_edge VALUES ('knows', 'person', 'person',
  :person_knows_person.sourceId, :person_knows_person.targetId, :person_knows_person.creationDate);
INSERT INTO staged_edge VALUES ('likes', 'person', 'post',
  :person_likes_post.sourceId, :person_likes_post.targetId, :person_likes_post.creationDate);
INSERT INTO staged_edge VALUES ('likes', 'person', 'comment',
  :person_likes_comment.sourceId, :person_likes_comment.targetId, :person_likes_comment.creationDate);
INSERT INTO staged_edge VALUES ('hasModerator', 'forum', 'person',
  :forum_hasModerator_person.sourceId, :forum_hasModerator_person.targetId, NULL);
INSERT INTO staged_edge VALUES ('hasTag', 'forum', 'tag',
  :forum_hasTag_tag.sourceId, :forum_hasTag_tag.targetId, NULL);
INSERT INTO staged_edge VALUES ('hasMember', 'forum', 'person',
  :forum_hasMember_person.sourceId, :forum_hasMember_person.targetId, :forum_hasMember_person.joinDate);
INSERT INTO staged_edge VALUES ('containerOf', 'post', 'forum',
  :forum_containerOf_post.targetId, :forum_containerOf_post.sourceId, NULL);
INSERT INTO staged_edge VALUES ('hasCreator', 'post', 'person',
  :post_hasCreator_person.sourceId, :post_hasCreator_person.targetId, NULL);
INSERT INTO staged_edge VALUES ('isLocatedIn', 'post', 'place',
  :post_isLocatedIn_place.sourceId, :post_isLocatedIn_place.targetId, NULL);
INSERT INTO staged_edge VALUES ('hasTag', 'post', 'tag',
  :post_hasTag_tag.sourceId, :post_hasTag_tag.targetId, NULL);
INSERT INTO staged_edge VALUES ('hasCreator', 'comment', 'person',
  :comment_hasCreator_person.sourceId, :comment_hasCreator_person.targetId, NULL);
INSERT INTO staged_edge VALUES ('isLocatedIn', 'comment', 'place',
  :comment_isLocatedIn_place.sourceId, :comment_isLocatedIn_place.targetId, NULL);
INSERT INTO staged_edge VALUES ('replyOf', 'comment', 'post',
  :comment_replyOf_post.sourceId, :comment_replyOf_post.targetId, NULL);
INSERT INTO staged_edge VALUES ('replyOf', 'comment', 'comment',
  :comment_replyOf_comment.sourceId, :comment_replyOf_comment.targetId, NULL);
INSERT INTO staged_edge VALUES ('hasTag', 'comment', 'tag',
  :comment_hasTag_tag.sourceId, :comment_hasTag_tag.targetId, NULL);

-- From here on, each friendship is there from both ends.
INSERT INTO staged_edge SELECT verb, kind, kind, other_id, id, value FROM staged_edge WHERE verb = 'knows';

-- Each vertex gets an edge to itself, so that one pass can gather all that is said of it.
INSERT INTO staged_edge (verb, kind, other_kind, id, other_id)
SELECT 'self', kind, kind, id, id
FROM (
  SELECT 'place' AS kind, id FROM staged_place
  UNION ALL SELECT 'organisation', id FROM staged_organisation
  UNION ALL SELECT 'tagclass', id FROM staged_tagclass
  UNION ALL SELECT 'tag', id FROM staged_tag
  UNION ALL SELECT 'person', id FROM staged_person
  UNION ALL SELECT 'forum', id FROM staged_forum
  UNION ALL SELECT kind, id FROM staged_message
) vertex;

-- A vertex has at most one relation in each of three slots: its place, its person and its parent.
CREATE TEMPORARY TABLE staged_links (
  kind VARCHAR(12), id BIGINT, vertices INT, places INT, persons INT, parents INT, place_id BIGINT, person_id BIGINT,
  parent_id BIGINT, PRIMARY KEY (kind, id)
) ENGINE = InnoDB COLLATE latin1_bin;
INSERT INTO staged_links
SELECT SQL_BIG_RESULT kind, id,
  sum(verb = 'self'),
  sum(verb = 'isLocatedIn'),
  sum(verb IN ('hasCreator', 'hasModerator')),
  sum(verb IN ('isPartOf', 'isSubclassOf', 'hasType', 'containerOf', 'replyOf')),
  max(if(verb = 'isLocatedIn', other_id, NULL)),
  max(if(verb IN ('hasCreator', 'hasModerator'), other_id, NULL)),
  max(if(verb IN ('isPartOf', 'isSubclassOf', 'hasType', 'containerOf', 'replyOf'), other_id, NULL))
FROM staged_edge
GROUP BY kind, id;

-- This stops the load if a check has put a message into @fault.
PREPARE refuse FROM 'BEGIN NOT ATOMIC IF @fault IS NOT NULL THEN SIGNAL SQLSTATE ''45000'' SET MESSAGE_TEXT = @fault; END IF; END';

SET @fault = coalesce(
  (SELECT min(CASE
      WHEN vertices = 0 THEN concat('a relation names the ', kind, ' ', id, ', which does not exist')
      WHEN vertices > 1 THEN concat('the ', kind, ' ', id, ' is given ', vertices, ' times')
      WHEN places <> 1 AND kind IN ('organisation', 'person', 'post', 'comment')
        THEN concat('the ', kind, ' ', id, ' has ', places, ' isLocatedIn rows, and needs one')
      WHEN persons <> 1 AND kind IN ('forum', 'post', 'comment')
        THEN concat('the ', kind, ' ', id, ' has ', persons, if(kind = 'forum', ' hasModerator', ' hasCreator'),
          ' rows, and needs one')
      WHEN parents > 1 OR parents = 0 AND kind IN ('tag', 'post', 'comment')
        THEN concat('the ', kind, ' ', id, ' has ', parents, ' ',
          elt(field(kind, 'place', 'tagclass', 'tag', 'post', 'comment'),
            'isPartOf', 'isSubclassOf', 'hasType', 'containerOf', 'replyOf'),
          ' rows, and needs one')
    END)
    FROM staged_links),
  (SELECT concat('the place ', v.id, ' has 0 isPartOf rows, and needs one')
    FROM staged_place v STRAIGHT_JOIN staged_links l ON l.kind = 'place' AND l.id = v.id
    WHERE v.type <> 'continent' AND l.parents = 0 LIMIT 1),
  (SELECT concat('a post and a comment both have the id ', post.id)
    FROM staged_links post STRAIGHT_JOIN staged_links l ON l.kind = 'comment' AND l.id = post.id
    WHERE post.kind = 'post' LIMIT 1),
  (SELECT concat('a row of ', e.verb, ' names the ', e.other_kind, ' ', e.other_id, ', which does not exist')
    FROM (SELECT DISTINCT verb, other_kind, other_id FROM staged_edge WHERE verb <> 'self') e
    LEFT JOIN staged_links l ON l.kind = e.other_kind AND l.id = e.other_id
    WHERE l.id IS NULL LIMIT 1),
  (SELECT concat('a row of ', list, ' names the person ', e.person_id, ', which does not exist')
    FROM staged_list e LEFT JOIN staged_links l ON l.kind = 'person' AND l.id = e.person_id
    WHERE l.id IS NULL LIMIT 1),
  (SELECT concat('the person ', id, ' is their own friend') FROM staged_edge WHERE verb = 'knows' AND id = other_id LIMIT 1),
  (SELECT SQL_BIG_RESULT concat('the ', verb, ' row of the ', kind, ' ', id, ' and the ', other_kind, ' ', other_id, ' is given twice')
    FROM staged_edge WHERE verb IN ('knows', 'likes', 'hasMember')
    GROUP BY verb, kind, id, other_kind, other_id HAVING count(*) > 1 LIMIT 1));
EXECUTE refuse;

-- Galera refuses a transaction above wsrep_max_ws_size, unless it may replicate it in fragments. It then
-- takes no CREATE TABLE with a SELECT.
SET @galera = (SELECT count(*) FROM information_schema.session_variables WHERE variable_name = 'WSREP_ON' AND variable_value = 'ON');
EXECUTE IMMEDIATE if(@galera, 'SET wsrep_trx_fragment_unit = bytes, wsrep_trx_fragment_size = @@wsrep_max_ws_size DIV 8', 'DO 0');

-- The checks have covered every reference.
SET foreign_key_checks = OFF;

INSERT INTO snb_place
SELECT v.*, l.parent_id FROM staged_place v STRAIGHT_JOIN staged_links l ON l.kind = 'place' AND l.id = v.id;

INSERT INTO snb_organisation
SELECT v.*, l.place_id FROM staged_organisation v STRAIGHT_JOIN staged_links l ON l.kind = 'organisation' AND l.id = v.id;

INSERT INTO snb_tag_class
SELECT v.*, l.parent_id FROM staged_tagclass v STRAIGHT_JOIN staged_links l ON l.kind = 'tagclass' AND l.id = v.id;

INSERT INTO snb_tag
SELECT v.*, l.parent_id FROM staged_tag v STRAIGHT_JOIN staged_links l ON l.kind = 'tag' AND l.id = v.id;

INSERT INTO snb_person (
  id, first_name, last_name, gender, birthday, creation_date, location_ip, browser, city_id, languages, emails, added)
SELECT v.*, l.place_id,
  (SELECT coalesce(json_arrayagg(entry), '[]') FROM staged_list e WHERE e.person_id = v.id AND list = 'languages'),
  (SELECT coalesce(json_arrayagg(entry), '[]') FROM staged_list e WHERE e.person_id = v.id AND list = 'emails'),
  FALSE
FROM staged_person v STRAIGHT_JOIN staged_links l ON l.kind = 'person' AND l.id = v.id;

INSERT INTO snb_forum
SELECT v.*, l.person_id, FALSE FROM staged_forum v STRAIGHT_JOIN staged_links l ON l.kind = 'forum' AND l.id = v.id;

CREATE TEMPORARY TABLE staged_reply (parent_id BIGINT, id BIGINT, person_id BIGINT, PRIMARY KEY (parent_id, id))
ENGINE = InnoDB;
INSERT INTO staged_reply SELECT parent_id, id, person_id FROM staged_links WHERE kind = 'comment';

CREATE TEMPORARY TABLE staged_thread (
  id BIGINT PRIMARY KEY, person_id BIGINT, parent_id BIGINT, parent_creator_id BIGINT, root_id BIGINT
) ENGINE = InnoDB;
INSERT INTO staged_thread
WITH RECURSIVE thread (id, person_id, parent_id, parent_creator_id, root_id) AS (
  SELECT id, person_id, nullif(id, id), nullif(id, id), id FROM staged_links WHERE kind = 'post'
  UNION ALL
  SELECT reply.id, reply.person_id, thread.id, thread.person_id, thread.root_id
  FROM thread STRAIGHT_JOIN staged_reply reply FORCE INDEX (PRIMARY) ON reply.parent_id = thread.id
)
SELECT * FROM thread;

SET @fault = coalesce(
  (SELECT concat('the replyOf rows above the comment ', min(reply.id), ' run in a circle')
    FROM staged_reply reply LEFT JOIN staged_thread t ON t.id = reply.id WHERE t.id IS NULL),
  (WITH RECURSIVE in_tree (id) AS (
      SELECT id FROM snb_tag_class WHERE parent_id IS NULL
      UNION ALL
      SELECT below.id FROM in_tree JOIN snb_tag_class below ON below.parent_id = in_tree.id)
    SELECT concat('the isSubclassOf rows above the tag class ', min(id), ' run in a circle')
    FROM snb_tag_class WHERE id NOT IN (SELECT id FROM in_tree)));
EXECUTE refuse;

INSERT INTO snb_message
SELECT STRAIGHT_JOIN v.id, v.creation_date, l.person_id, l.place_id, if(v.kind = 'post', l.parent_id, NULL), t.parent_id,
  t.parent_creator_id, t.parent_id = t.root_id, t.root_id, v.length, v.location_ip, v.browser, v.language, v.image_file,
  v.content, FALSE
FROM staged_message v
JOIN staged_links l ON l.kind = v.kind AND l.id = v.id
JOIN staged_thread t ON t.id = v.id;

INSERT INTO snb_knows SELECT id, other_id, value, FALSE FROM staged_edge WHERE verb = 'knows' ORDER BY id, other_id;
INSERT INTO snb_likes SELECT id, other_id, value, FALSE FROM staged_edge WHERE verb = 'likes' ORDER BY other_id, id;
INSERT INTO snb_membership SELECT id, other_id, value, FALSE FROM staged_edge WHERE verb = 'hasMember' ORDER BY id, other_id;

-- These are sets, so a repeated row is no mistake.
INSERT INTO snb_interest SELECT DISTINCT id, other_id, FALSE FROM staged_edge WHERE verb = 'hasInterest';
INSERT INTO snb_study SELECT DISTINCT id, other_id, value, FALSE FROM staged_edge WHERE verb = 'studyAt';
INSERT INTO snb_job SELECT DISTINCT id, other_id, value, FALSE FROM staged_edge WHERE verb = 'workAt';
INSERT INTO snb_forum_tag SELECT DISTINCT id, other_id, FALSE FROM staged_edge WHERE verb = 'hasTag' AND kind = 'forum';
INSERT INTO snb_message_tag
SELECT SQL_BIG_RESULT id, other_id, FALSE FROM staged_edge WHERE verb = 'hasTag' AND kind <> 'forum' GROUP BY id, other_id;

SET foreign_key_checks = ON;

ANALYZE TABLE snb_place, snb_organisation, snb_tag_class, snb_tag, snb_person, snb_forum, snb_message, snb_knows,
  snb_likes, snb_membership, snb_interest, snb_study, snb_job, snb_forum_tag, snb_message_tag;

-- This comes last, so a load that broke off never looks complete.
UPDATE snbkit_format SET fingerprint = :fingerprint;
