WITH parent AS (
  SELECT id, creator_id, parent_id IS NULL AS is_post
  FROM snb.message
  WHERE id = CASE WHEN :replyToPostId = -1 THEN :replyToCommentId ELSE :replyToPostId END
    AND (parent_id IS NULL) = (:replyToPostId <> -1)
),
tags AS (
  INSERT INTO snb.message_tag SELECT DISTINCT :commentId, tag.id FROM parent, unnest(:tagIds) tag (id)
)
INSERT INTO snb.message (
  id, creation_date, creator_id, country_id, parent_id, parent_creator_id, parent_is_post, length,
  location_ip, browser, language, image_file, content)
SELECT :commentId, :creationDate, :authorPersonId, :countryId, parent.id, parent.creator_id, parent.is_post,
  :length, :locationIp, :browserUsed, '', '', :content
FROM parent
