SELECT 'place', count(*) FROM snb_place
UNION ALL SELECT 'place_isPartOf_place', count(part_of_id) FROM snb_place
UNION ALL SELECT 'organisation', count(*) FROM snb_organisation
UNION ALL SELECT 'organisation_isLocatedIn_place', count(place_id) FROM snb_organisation
UNION ALL SELECT 'tagclass', count(*) FROM snb_tag_class
UNION ALL SELECT 'tagclass_isSubclassOf_tagclass', count(parent_id) FROM snb_tag_class
UNION ALL SELECT 'tag', count(*) FROM snb_tag
UNION ALL SELECT 'tag_hasType_tagclass', count(class_id) FROM snb_tag
UNION ALL SELECT 'person', count(*) FROM snb_person
UNION ALL SELECT 'person_isLocatedIn_place', count(city_id) FROM snb_person
UNION ALL SELECT 'person_speaks_language', coalesce(sum(json_length(languages)), 0) FROM snb_person
UNION ALL SELECT 'person_email_emailaddress', coalesce(sum(json_length(emails)), 0) FROM snb_person
UNION ALL SELECT 'person_hasInterest_tag', count(*) FROM snb_interest
UNION ALL SELECT 'person_studyAt_organisation', count(*) FROM snb_study
UNION ALL SELECT 'person_workAt_organisation', count(*) FROM snb_job
UNION ALL SELECT 'forum', count(*) FROM snb_forum
UNION ALL SELECT 'forum_hasModerator_person', count(moderator_id) FROM snb_forum
UNION ALL SELECT 'forum_hasTag_tag', count(*) FROM snb_forum_tag
UNION ALL SELECT 'forum_hasMember_person', count(*) FROM snb_membership
UNION ALL SELECT 'forum_containerOf_post', count(forum_id) FROM snb_message
UNION ALL SELECT 'post', count(*) FROM snb_message WHERE parent_id IS NULL
UNION ALL SELECT 'post_hasCreator_person', count(creator_id) FROM snb_message WHERE parent_id IS NULL
UNION ALL SELECT 'post_isLocatedIn_place', count(country_id) FROM snb_message WHERE parent_id IS NULL
UNION ALL SELECT 'comment', count(parent_id) FROM snb_message
UNION ALL SELECT 'comment_hasCreator_person', count(creator_id) FROM snb_message WHERE parent_id IS NOT NULL
UNION ALL SELECT 'comment_isLocatedIn_place', count(country_id) FROM snb_message WHERE parent_id IS NOT NULL
UNION ALL SELECT 'comment_replyOf_post', count(*) FROM snb_message WHERE parent_is_post
UNION ALL SELECT 'comment_replyOf_comment', count(*) FROM snb_message WHERE NOT parent_is_post;

SELECT 'post_hasTag_tag', count(m.forum_id) FROM snb_message_tag JOIN snb_message m ON m.id = message_id
UNION ALL SELECT 'comment_hasTag_tag', count(m.parent_id) FROM snb_message_tag JOIN snb_message m ON m.id = message_id
UNION ALL SELECT 'person_likes_post', count(m.forum_id) FROM snb_likes JOIN snb_message m ON m.id = message_id
UNION ALL SELECT 'person_likes_comment', count(m.parent_id) FROM snb_likes JOIN snb_message m ON m.id = message_id;

-- A friendship counts only if it is there from both ends.
SELECT 'person_knows_person', count(*)
FROM snb_knows k JOIN snb_knows back ON back.person_id = k.friend_id AND back.friend_id = k.person_id
WHERE k.person_id < k.friend_id;
