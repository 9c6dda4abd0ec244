INSERT INTO snb_message (
  id, creation_date, creator_id, country_id, parent_id, parent_creator_id, root_id, length, location_ip, browser,
  language, image_file, content, tag_ids)
SELECT :commentId, :creationDate, p.id, country.id, parent.id, parent.creator_id, parent.root_id, :length,
  :locationIp, :browserUsed, '', '', :content, list_distinct(:tagIds)
FROM snb_person p, snb_place country, snb_message parent
WHERE p.id = :authorPersonId AND country.id = :countryId
  AND parent.id = if(:replyToPostId = -1, :replyToCommentId, :replyToPostId)
  AND (parent.id = parent.root_id) = (:replyToPostId <> -1)
  AND (SELECT count(*) FROM snb_tag WHERE id IN :tagIds) = list_unique(:tagIds)
