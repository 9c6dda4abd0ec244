SELECT person.id, first_name, last_name, count(DISTINCT root), count(*)
FROM thread JOIN message post ON post.id = root JOIN message ON message.id = thread.id
JOIN person ON person.id = post.creator
WHERE post.created BETWEEN :startDate AND :endDate AND message.created BETWEEN :startDate AND :endDate
GROUP BY 1 ORDER BY 5 DESC, 1 LIMIT 100;
