INSERT INTO snb_message (
  id, creation_date, creator_id, country_id, parent_id, parent_creator_id, parent_is_post, root_id, length,
  location_ip, browser, language, image_file, content)
SELECT :commentId, :creationDate, :authorPersonId, :countryId, id, creator_id, parent_id IS NULL, root_id, :length,
  :locationIp, :browserUsed, '', '', :content
FROM snb_message
WHERE id = if(:replyToPostId = -1, :replyToCommentId, :replyToPostId) AND (parent_id IS NULL) = (:replyToPostId <> -1);

-- Tags are a set, so a repeated tag is no mistake.
INSERT INTO snb_message_tag (message_id, tag_id) VALUES (:commentId, :tagId)
ON DUPLICATE KEY UPDATE added = added;
