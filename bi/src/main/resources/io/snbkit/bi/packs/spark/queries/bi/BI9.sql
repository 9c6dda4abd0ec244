WITH initiator AS (
  SELECT root_creator_id AS id, count_if(parent_id IS NULL) AS threads, count(*) AS messages
  FROM message
  WHERE root_date BETWEEN :startDate AND :endDate AND creation_date BETWEEN :startDate AND :endDate
  GROUP BY root_creator_id
)
SELECT id, first_name, last_name, threads, messages
FROM initiator JOIN person USING (id)
ORDER BY messages DESC, id
LIMIT 100
