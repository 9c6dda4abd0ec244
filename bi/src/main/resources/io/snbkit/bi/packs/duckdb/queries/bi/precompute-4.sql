-- A forum is as popular as its largest membership from one country.
CREATE OR REPLACE TABLE forum_popularity AS
WITH by_country AS (
  SELECT forum_id, count(*) AS members
  FROM member JOIN person ON person.id = member.person_id
  GROUP BY forum_id, country_id
)
SELECT forum_id, creation_date, max(members) AS members
FROM by_country JOIN forum ON forum.id = by_country.forum_id
GROUP BY forum_id, creation_date
