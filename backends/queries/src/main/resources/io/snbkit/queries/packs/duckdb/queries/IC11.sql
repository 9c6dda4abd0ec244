WITH job AS (
  SELECT p.id, p.first_name, p.last_name, unnest(p.jobs, recursive := true)
  FROM snb_person p SEMI JOIN snb_within_two_hops(:personId) near ON near.id = p.id
)
SELECT job.id, job.first_name, job.last_name, company.name, job.year
FROM job
JOIN snb_organisation company ON company.id = job.organisation_id
JOIN snb_place country ON country.id = company.place_id
WHERE country.type = 'country' AND country.name = :countryName AND job.year < :workFromYear
ORDER BY job.year, job.id, company.name DESC
LIMIT :limit
