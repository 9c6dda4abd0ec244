WITH tagged AS (SELECT message_id, creation_date, creator_id, parent_id, forum_id FROM message_tag WHERE tag = :tag),
membership AS (SELECT forum_id, person_id FROM member SEMI JOIN tagged USING (forum_id)),
-- A person's first message in a forum precedes every discussion that a later one does.
origin AS (
  SELECT creator_id AS person1_id, forum_id AS forum1_id, min(creation_date) AS first_date
  FROM tagged
  GROUP BY creator_id, forum_id
),
-- Pairs each discussion with the other forums that both of its authors have joined.
discussion AS (
  SELECT message2.message_id, message2.creation_date, message2.forum_id AS forum2_id, member2.forum_id AS forum1_id
  FROM tagged message2
  JOIN tagged reply ON reply.parent_id = message2.message_id AND reply.creator_id <> message2.creator_id
  JOIN membership member2 ON member2.person_id = message2.creator_id AND member2.forum_id <> message2.forum_id
  SEMI JOIN membership member3 ON member3.person_id = reply.creator_id AND member3.forum_id = member2.forum_id
)
SELECT person1_id, count(DISTINCT message_id) AS messages
FROM origin
JOIN discussion USING (forum1_id)
ANTI JOIN membership member1 ON member1.person_id = person1_id AND member1.forum_id = forum2_id
WHERE creation_date > first_date + make_dt_interval(0, :delta)
GROUP BY person1_id
ORDER BY messages DESC, person1_id
LIMIT 10
