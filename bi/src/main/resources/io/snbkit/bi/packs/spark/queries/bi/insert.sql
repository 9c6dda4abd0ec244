-- Adds the snapshot, or a day's rows. The tables are filled parents first, so the order of the rows does not matter.
-- Each row is joined to what it refers to, and is left out if that is gone, as a cascade would have removed it.
-- The snapshot has no day, and gets one before all batches.
DECLARE OR REPLACE VARIABLE this_day DATE DEFAULT coalesce(date(:day), DATE '1970-01-01');

-- The conditions on a folder are always true. They are there because a statement is skipped if it names a folder that
-- is missing, and the staged view is then an earlier day's.
INSERT INTO place BY NAME SELECT * FROM new_place WHERE :Place_folder IS NOT NULL;
INSERT INTO organisation BY NAME SELECT * FROM new_organisation WHERE :Organisation_folder IS NOT NULL;
INSERT INTO tag_class BY NAME SELECT * FROM new_tag_class WHERE :TagClass_folder IS NOT NULL;

INSERT INTO tag
SELECT t.id, t.name, t.url, t.class_id, c.name
FROM new_tag t LEFT JOIN tag_class c ON c.id = t.class_id
WHERE :Tag_folder IS NOT NULL;

INSERT INTO person_row
SELECT p.id, creation_date, first_name, last_name, gender, birthday, location_ip, browser,
  split(languages, ';'), split(emails, ';'), city_id, city.name, country.name, this_day
FROM new_person p
LEFT JOIN place city ON city.id = p.city_id
LEFT JOIN place country ON country.id = city.part_of_id
WHERE :Person_folder IS NOT NULL;

INSERT INTO forum_row
SELECT f.id, f.creation_date, title, moderator.id, this_day
FROM new_forum f LEFT JOIN person moderator ON moderator.id = f.moderator_id
WHERE :Forum_folder IS NOT NULL;

-- Most reads of messages ask for a range of dates. In this order, they can skip the other row groups.
INSERT INTO message_row
SELECT p.id, p.creation_date, creator_id, country_id, location_ip, browser, image_file, content, content IS NOT NULL,
  length, NULL, NULL, array(p.id), creator_id, p.creation_date, language, forum_id, f.creation_date, this_day
FROM new_post p
JOIN forum f ON f.id = p.forum_id
SEMI JOIN person ON person.id = p.creator_id
WHERE :Post_folder IS NOT NULL
SORT BY p.creation_date;

-- A new comment may answer a new comment, so each step hands the thread's attributes one level down. The steps read
-- three columns from the executors' cache, and not the files again.
BEGIN
  UNCACHE TABLE IF EXISTS new_reply;
  CREATE OR REPLACE TEMPORARY VIEW new_reply AS
  SELECT id, creator_id, coalesce(post_id, comment_id) AS parent_id
  FROM new_comment c SEMI JOIN person ON person.id = c.creator_id
  WHERE :Comment_folder IS NOT NULL;
  CACHE TABLE new_reply;

  INSERT INTO message_row
  WITH RECURSIVE attached AS (
    SELECT r.id, r.creator_id, r.parent_id, parent.creator_id AS parent_creator_id,
      array_append(lineage, r.id) AS lineage, root_creator_id, root_date, language, forum_id, forum_date
    FROM new_reply r JOIN message parent ON parent.id = r.parent_id
    UNION ALL
    SELECT r.id, r.creator_id, r.parent_id, parent.creator_id,
      array_append(lineage, r.id), root_creator_id, root_date, language, forum_id, forum_date
    FROM new_reply r JOIN attached parent ON parent.id = r.parent_id
  )
  SELECT c.id, creation_date, c.creator_id, country_id, location_ip, browser, NULL, content, content IS NOT NULL,
    length, parent_id, parent_creator_id, lineage, root_creator_id, root_date, language, forum_id, forum_date, this_day
  FROM new_comment c JOIN attached ON attached.id = c.id
  SORT BY creation_date;

  UNCACHE TABLE new_reply;
END;

-- The tags of posts and of comments share one pass over the messages, and so do the likes. A day may lack either.
CREATE OR REPLACE TEMPORARY VIEW new_post_tag AS TABLE no_edges;
CREATE OR REPLACE TEMPORARY VIEW new_comment_tag AS TABLE no_edges;

CREATE OR REPLACE TEMPORARY VIEW new_post_tag (date TIMESTAMP, source BIGINT, target BIGINT) USING csv
OPTIONS (path :Post_hasTag_Tag_folder, header :Post_hasTag_Tag_header,
  sep '|', mode 'FAILFAST', `__globPaths__` false);

CREATE OR REPLACE TEMPORARY VIEW new_comment_tag (date TIMESTAMP, source BIGINT, target BIGINT) USING csv
OPTIONS (path :Comment_hasTag_Tag_folder, header :Comment_hasTag_Tag_header,
  sep '|', mode 'FAILFAST', `__globPaths__` false);

-- Reads ask for one tag or one class, and so this order lets them skip the others.
INSERT INTO message_tag_row
SELECT m.id, tag.id, tag.name, tag.tag_class, m.creation_date, m.creator_id, m.parent_id, m.forum_id, this_day
FROM (TABLE new_post_tag UNION ALL TABLE new_comment_tag) e
JOIN message m ON m.id = e.source
JOIN tag ON tag.id = e.target
SORT BY tag.tag_class, tag.name;

CREATE OR REPLACE TEMPORARY VIEW new_post_like AS TABLE no_edges;
CREATE OR REPLACE TEMPORARY VIEW new_comment_like AS TABLE no_edges;

CREATE OR REPLACE TEMPORARY VIEW new_post_like (date TIMESTAMP, source BIGINT, target BIGINT) USING csv
OPTIONS (path :Person_likes_Post_folder, header :Person_likes_Post_header,
  sep '|', mode 'FAILFAST', `__globPaths__` false);

CREATE OR REPLACE TEMPORARY VIEW new_comment_like (date TIMESTAMP, source BIGINT, target BIGINT) USING csv
OPTIONS (path :Person_likes_Comment_folder, header :Person_likes_Comment_header,
  sep '|', mode 'FAILFAST', `__globPaths__` false);

INSERT INTO likes_row
SELECT e.source, m.id, e.date, m.creator_id, this_day
FROM (TABLE new_post_like UNION ALL TABLE new_comment_like) e
JOIN message m ON m.id = e.target
SEMI JOIN person ON person.id = e.source;

BEGIN
  CREATE OR REPLACE TEMPORARY VIEW new_edge (date TIMESTAMP, source BIGINT, target BIGINT) USING csv
  OPTIONS (path :Person_knows_Person_folder, header :Person_knows_Person_header,
    sep '|', mode 'FAILFAST', `__globPaths__` false);
  INSERT INTO knows_row
  SELECT stack(2, source, target, target, source), e.date, this_day
  FROM new_edge e SEMI JOIN person one ON one.id = e.source SEMI JOIN person two ON two.id = e.target;
END;

BEGIN
  CREATE OR REPLACE TEMPORARY VIEW new_edge (date TIMESTAMP, source BIGINT, target BIGINT) USING csv
  OPTIONS (path :Forum_hasMember_Person_folder, header :Forum_hasMember_Person_header,
    sep '|', mode 'FAILFAST', `__globPaths__` false);
  INSERT INTO member_row
  SELECT source, target, e.date, this_day
  FROM new_edge e SEMI JOIN forum ON forum.id = e.source SEMI JOIN person ON person.id = e.target;
END;

BEGIN
  CREATE OR REPLACE TEMPORARY VIEW new_edge (date TIMESTAMP, source BIGINT, target BIGINT) USING csv
  OPTIONS (path :Forum_hasTag_Tag_folder, header :Forum_hasTag_Tag_header,
    sep '|', mode 'FAILFAST', `__globPaths__` false);
  INSERT INTO forum_tag_row
  SELECT source, target, this_day FROM new_edge e SEMI JOIN forum ON forum.id = e.source;
END;

BEGIN
  CREATE OR REPLACE TEMPORARY VIEW new_edge (date TIMESTAMP, source BIGINT, target BIGINT) USING csv
  OPTIONS (path :Person_hasInterest_Tag_folder, header :Person_hasInterest_Tag_header,
    sep '|', mode 'FAILFAST', `__globPaths__` false);
  INSERT INTO interest_row
  SELECT source, tag.id, tag.name, this_day
  FROM new_edge e JOIN tag ON tag.id = e.target SEMI JOIN person ON person.id = e.source
  SORT BY tag.name;
END;

BEGIN
  CREATE OR REPLACE TEMPORARY VIEW new_edge (date TIMESTAMP, source BIGINT, target BIGINT, year INT) USING csv
  OPTIONS (path :Person_studyAt_University_folder, header :Person_studyAt_University_header,
    sep '|', mode 'FAILFAST', `__globPaths__` false);
  INSERT INTO study_row
  SELECT source, target, year, this_day FROM new_edge e SEMI JOIN person ON person.id = e.source;
END;

BEGIN
  CREATE OR REPLACE TEMPORARY VIEW new_edge (date TIMESTAMP, source BIGINT, target BIGINT, year INT) USING csv
  OPTIONS (path :Person_workAt_Company_folder, header :Person_workAt_Company_header,
    sep '|', mode 'FAILFAST', `__globPaths__` false);
  INSERT INTO job_row
  SELECT source, company.id, company.name, year, this_day
  FROM new_edge e JOIN organisation company ON company.id = e.target SEMI JOIN person ON person.id = e.source;
END;
