-- A message may have several tags of the class, and counts once.
SELECT f.id, f.title, f.creation_date, f.moderator_id, count(DISTINCT t.message_id) AS messages
FROM moderated_forum f
SEMI JOIN person p ON p.id = f.moderator_id AND p.country = :country
JOIN message_tag t ON t.forum_id = f.id
WHERE t.tag_class = :tagClass
GROUP BY f.id, f.title, f.creation_date, f.moderator_id
ORDER BY messages DESC, f.id
LIMIT 20
