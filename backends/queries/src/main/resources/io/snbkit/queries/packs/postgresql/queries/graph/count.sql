-- An edge that is kept as a column is counted where that column is set.
SELECT name, size
FROM (SELECT count(*) AS every, count(part_of_id) AS parts FROM snb.place) sizes,
  LATERAL (VALUES ('place', every), ('place_isPartOf_place', parts)) tables (name, size);

SELECT name, size
FROM (SELECT count(*) AS every, count(parent_id) AS subclasses FROM snb.tag_class) sizes,
  LATERAL (VALUES ('tagclass', every), ('tagclass_isSubclassOf_tagclass', subclasses)) tables (name, size);

SELECT unnest(ARRAY['organisation', 'organisation_isLocatedIn_place']), count(*) FROM snb.organisation;
SELECT unnest(ARRAY['tag', 'tag_hasType_tagclass']), count(*) FROM snb.tag;
SELECT unnest(ARRAY['person', 'person_isLocatedIn_place']), count(*) FROM snb.person;
SELECT unnest(ARRAY['forum', 'forum_hasModerator_person']), count(*) FROM snb.forum;
SELECT 'person_email_emailaddress', coalesce(sum(cardinality(emails)), 0) FROM snb.person;
SELECT 'person_speaks_language', coalesce(sum(cardinality(languages)), 0) FROM snb.person;
SELECT 'person_hasInterest_tag', count(*) FROM snb.interest;
SELECT 'person_studyAt_organisation', count(*) FROM snb.study;
SELECT 'person_workAt_organisation', count(*) FROM snb.job;
SELECT 'person_knows_person', count(*) / 2 FROM snb.knows;
SELECT 'forum_hasTag_tag', count(*) FROM snb.forum_tag;
SELECT 'forum_hasMember_person', count(*) FROM snb.membership;

SELECT name, size
FROM (
  SELECT count(*) - count(parent_id) AS posts, count(parent_id) AS comments, count(forum_id) AS contained,
    count(*) FILTER (WHERE parent_is_post) AS to_posts, count(*) FILTER (WHERE NOT parent_is_post) AS to_comments
  FROM snb.message
) sizes, LATERAL (
  VALUES ('post', posts), ('post_hasCreator_person', posts), ('post_isLocatedIn_place', posts),
    ('forum_containerOf_post', contained),
    ('comment', comments), ('comment_hasCreator_person', comments), ('comment_isLocatedIn_place', comments),
    ('comment_replyOf_post', to_posts), ('comment_replyOf_comment', to_comments)
) tables (name, size);

SELECT unnest(ARRAY['post_hasTag_tag', 'comment_hasTag_tag']),
  unnest(ARRAY[count(*) - count(m.parent_id), count(m.parent_id)])
FROM snb.message_tag t JOIN snb.message m ON m.id = t.message_id;

SELECT unnest(ARRAY['person_likes_post', 'person_likes_comment']),
  unnest(ARRAY[count(*) - count(m.parent_id), count(m.parent_id)])
FROM snb.likes l JOIN snb.message m ON m.id = l.message_id;

-- Any number above 0 says that further rows come from updates, and are no fault of the load.
SELECT 'updates', count(*)
FROM (
  SELECT FROM snb.person WHERE added UNION ALL SELECT FROM snb.forum WHERE added
  UNION ALL SELECT FROM snb.message WHERE added UNION ALL SELECT FROM snb.knows WHERE added
  UNION ALL SELECT FROM snb.likes WHERE added UNION ALL SELECT FROM snb.membership WHERE added
  LIMIT 1
) any_update;
