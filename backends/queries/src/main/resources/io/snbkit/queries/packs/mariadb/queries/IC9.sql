WITH near (id) AS (
  SELECT friend_id FROM snb_knows WHERE person_id = :personId
  UNION
  SELECT far.friend_id
  FROM snb_knows k STRAIGHT_JOIN snb_knows far ON far.person_id = k.friend_id
  WHERE k.person_id = :personId AND far.friend_id <> :personId
),
-- Two hops reach much of the network, so a walk back in time soon has enough messages.
dates AS (
  SELECT m.creation_date
  FROM snb_message m FORCE INDEX (by_date) STRAIGHT_JOIN near ON near.id = m.creator_id
  WHERE m.creation_date < :maxDate AND EXISTS (SELECT 1 FROM snb_knows WHERE person_id = :personId)
  ORDER BY m.creation_date DESC
  LIMIT :limit
),
-- The walk may have stopped amid the messages of one date, and met them in another order.
newest AS (
  SELECT STRAIGHT_JOIN m.id, m.creation_date
  FROM (SELECT DISTINCT creation_date FROM dates) d
  JOIN snb_message m FORCE INDEX (by_date) ON m.creation_date = d.creation_date
  JOIN near ON near.id = m.creator_id
  ORDER BY m.creation_date DESC, m.id
  LIMIT :limit
)
SELECT STRAIGHT_JOIN p.id, p.first_name, p.last_name, m.id, if(m.content = '', m.image_file, m.content), m.creation_date
FROM newest
JOIN snb_message m ON m.id = newest.id
JOIN snb_person p ON p.id = m.creator_id
ORDER BY newest.creation_date DESC, newest.id
