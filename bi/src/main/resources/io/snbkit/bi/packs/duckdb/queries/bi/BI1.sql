-- Photos have no content. They form no group, but count towards the total.
SELECT year(creation_date) AS year, parent_id IS NOT NULL AS is_comment,
  CASE WHEN length < 40 THEN 0 WHEN length < 80 THEN 1 WHEN length < 160 THEN 2 ELSE 3 END AS category,
  count(*), avg(length), sum(length)::BIGINT, count(*) / sum(count(*)) OVER ()
FROM message
WHERE creation_date < :datetime
GROUP BY year, is_comment, category, has_content
QUALIFY has_content
ORDER BY year DESC, is_comment, category
