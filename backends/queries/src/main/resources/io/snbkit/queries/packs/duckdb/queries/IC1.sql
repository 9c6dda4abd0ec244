WITH friend AS (SELECT friend_id AS id FROM snb_knows WHERE person_id = :personId),
second AS (SELECT friend_id AS id FROM snb_knows SEMI JOIN friend ON person_id = friend.id),
namesake AS (SELECT id, last_name FROM snb_person WHERE first_name = :firstName AND id <> :personId),
third AS (
  SELECT person_id AS id
  FROM snb_knows SEMI JOIN namesake ON person_id = namesake.id SEMI JOIN second ON friend_id = second.id
),
nearest AS (
  SELECT id, min(hops) AS distance
  FROM (SELECT id, 1 AS hops FROM friend UNION ALL SELECT id, 2 FROM second UNION ALL SELECT id, 3 FROM third)
  JOIN namesake USING (id)
  GROUP BY id, last_name
  ORDER BY distance, last_name, id
  LIMIT :limit
),
found AS (SELECT * FROM nearest JOIN snb_person USING (id)),
affiliation AS (
  SELECT a.id,
    list((o.name, a.year, place.name)) FILTER (is_study) AS universities,
    list((o.name, a.year, place.name)) FILTER (NOT is_study) AS companies
  FROM (
    SELECT id, true AS is_study, unnest(studies, recursive := true) FROM found
    UNION ALL
    SELECT id, false, unnest(jobs, recursive := true) FROM found
  ) a
  JOIN snb_organisation o ON o.id = a.organisation_id
  JOIN snb_place place ON place.id = o.place_id
  GROUP BY a.id
)
SELECT found.id, last_name, distance, birthday, creation_date, gender, browser, location_ip, emails, languages,
  city.name, universities, companies
FROM found
JOIN snb_place city ON city.id = found.city_id
LEFT JOIN affiliation ON affiliation.id = found.id
ORDER BY distance, last_name, found.id
