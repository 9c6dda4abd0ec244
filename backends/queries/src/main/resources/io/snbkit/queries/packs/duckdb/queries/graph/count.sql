-- Each row of counts is turned into one row for each of its columns.
UNPIVOT (SELECT count(*) AS place, count(part_of_id) AS place_isPartOf_place FROM snb_place) ON COLUMNS(*);

UNPIVOT (SELECT count(*) AS organisation, count(place_id) AS organisation_isLocatedIn_place FROM snb_organisation)
ON COLUMNS(*);

UNPIVOT (SELECT count(*) AS tagclass, count(parent_id) AS tagclass_isSubclassOf_tagclass FROM snb_tag_class)
ON COLUMNS(*);

UNPIVOT (SELECT count(*) AS tag, count(class_id) AS tag_hasType_tagclass FROM snb_tag) ON COLUMNS(*);

UNPIVOT (
  SELECT count(*) AS person,
    count(city_id) AS person_isLocatedIn_place,
    coalesce(sum(len(languages)), 0) AS person_speaks_language,
    coalesce(sum(len(emails)), 0) AS person_email_emailaddress,
    coalesce(sum(len(tag_ids)), 0) AS person_hasInterest_tag,
    coalesce(sum(len(studies)), 0) AS person_studyAt_organisation,
    coalesce(sum(len(jobs)), 0) AS person_workAt_organisation
  FROM snb_person
) ON COLUMNS(*)::BIGINT;

UNPIVOT (
  SELECT count(*) AS forum,
    count(moderator_id) AS forum_hasModerator_person,
    coalesce(sum(len(tag_ids)), 0) AS forum_hasTag_tag
  FROM snb_forum
) ON COLUMNS(*)::BIGINT;

UNPIVOT (
  SELECT count(*) AS post,
    count(creator_id) AS post_hasCreator_person,
    count(country_id) AS post_isLocatedIn_place,
    count(forum_id) AS forum_containerOf_post,
    coalesce(sum(len(tag_ids)), 0) AS post_hasTag_tag
  FROM snb_message
  WHERE parent_id IS NULL
) ON COLUMNS(*)::BIGINT;

UNPIVOT (
  SELECT count(*) AS comment,
    count(creator_id) AS comment_hasCreator_person,
    count(country_id) AS comment_isLocatedIn_place,
    count(*) FILTER (parent_id = root_id) AS comment_replyOf_post,
    count(*) FILTER (parent_id <> root_id) AS comment_replyOf_comment,
    coalesce(sum(len(tag_ids)), 0) AS comment_hasTag_tag
  FROM snb_message
  WHERE parent_id IS NOT NULL
) ON COLUMNS(*)::BIGINT;

UNPIVOT (
  SELECT count(*) FILTER (m.parent_id IS NULL) AS person_likes_post, count(m.parent_id) AS person_likes_comment
  FROM snb_likes l JOIN snb_message m ON m.id = l.message_id
) ON COLUMNS(*);

SELECT 'forum_hasMember_person', count(*) FROM snb_membership;

-- A friendship counts only if it is there from both ends.
SELECT 'person_knows_person', count(*)
FROM snb_knows k JOIN snb_knows back ON back.person_id = k.friend_id AND back.friend_id = k.person_id
WHERE k.person_id < k.friend_id;
