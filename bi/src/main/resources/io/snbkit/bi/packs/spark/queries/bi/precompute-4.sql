-- A forum's popularity is its largest membership from one country.
INSERT OVERWRITE forum_popularity
WITH by_country AS (
  SELECT forum_id, count(*) AS members FROM member JOIN person ON person.id = person_id GROUP BY forum_id, country
)
SELECT forum_id, creation_date, max(members)
FROM by_country JOIN forum ON forum.id = forum_id
GROUP BY forum_id, creation_date
