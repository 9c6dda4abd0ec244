-- A message counts once, however many tags of the class it has.
SELECT f.id, f.title, f.creation_date, f.moderator_id, count(DISTINCT t.message_id) AS messages
FROM message_tag t
JOIN forum f ON f.id = t.forum_id
JOIN person moderator ON moderator.id = f.moderator_id
WHERE t.tag_class = :tagClass AND moderator.country = :country
GROUP BY f.id, f.title, f.creation_date, f.moderator_id
ORDER BY messages DESC, f.id
LIMIT 20
