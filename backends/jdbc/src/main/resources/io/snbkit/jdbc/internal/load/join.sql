INSERT INTO snb.place
SELECT v.*, l.parent_id FROM snb.staged_place v JOIN snb.staged_links l ON l.kind = 'place' AND l.id = v.id;

INSERT INTO snb.organisation
SELECT v.*, l.place_id FROM snb.staged_organisation v JOIN snb.staged_links l ON l.kind = 'organisation' AND l.id = v.id;

INSERT INTO snb.tag_class
SELECT v.*, l.parent_id FROM snb.staged_tagclass v JOIN snb.staged_links l ON l.kind = 'tagclass' AND l.id = v.id;

INSERT INTO snb.tag
SELECT v.*, l.parent_id FROM snb.staged_tag v JOIN snb.staged_links l ON l.kind = 'tag' AND l.id = v.id;

INSERT INTO snb.forum
SELECT v.*, l.person_id FROM snb.staged_forum v JOIN snb.staged_links l ON l.kind = 'forum' AND l.id = v.id;

INSERT INTO snb.person
SELECT v.*, l.place_id, coalesce(lists.languages, '{}'), coalesce(lists.emails, '{}')
FROM snb.staged_person v
JOIN snb.staged_links l ON l.kind = 'person' AND l.id = v.id
LEFT JOIN (
  SELECT person_id,
    array_agg(entry) FILTER (WHERE list = 'languages') AS languages,
    array_agg(entry) FILTER (WHERE list = 'emails') AS emails
  FROM snb.staged_list
  GROUP BY person_id
) lists ON lists.person_id = v.id;

INSERT INTO snb.message (
  id, creation_date, creator_id, country_id, forum_id, length, location_ip, browser, language, image_file, content)
SELECT v.id, v.creation_date, l.person_id, l.place_id, l.parent_id, v.length, v.location_ip, v.browser,
  v.language, v.image_file, v.content
FROM snb.staged_post v JOIN snb.staged_links l ON l.kind = 'post' AND l.id = v.id;

INSERT INTO snb.message (
  id, creation_date, creator_id, country_id, parent_id, parent_creator_id, parent_is_post, length,
  location_ip, browser, language, image_file, content)
SELECT v.id, v.creation_date, l.person_id, l.place_id, l.parent_id, parent.person_id, parent.kind = 'post',
  v.length, v.location_ip, v.browser, '', '', v.content
FROM snb.staged_comment v
JOIN snb.staged_links l ON l.kind = 'comment' AND l.id = v.id
JOIN snb.staged_links parent ON parent.kind IN ('post', 'comment') AND parent.id = l.parent_id;

INSERT INTO snb.knows SELECT friend_id, person_id, creation_date FROM snb.knows;
INSERT INTO snb.likes SELECT person_id, id, creation_date FROM snb.staged_like;

-- Tags are sets, so a repeated tag is no mistake.
INSERT INTO snb.interest SELECT DISTINCT id, tag_id FROM snb.staged_tagging WHERE kind = 'person';
INSERT INTO snb.forum_tag SELECT DISTINCT id, tag_id FROM snb.staged_tagging WHERE kind = 'forum';
INSERT INTO snb.message_tag SELECT DISTINCT id, tag_id FROM snb.staged_tagging WHERE kind IN ('post', 'comment');

DROP TABLE snb.staged_place, snb.staged_organisation, snb.staged_tagclass, snb.staged_tag, snb.staged_person,
  snb.staged_forum, snb.staged_post, snb.staged_comment, snb.staged_list, snb.staged_tagging, snb.staged_like,
  snb.staged_link, snb.staged_links;
