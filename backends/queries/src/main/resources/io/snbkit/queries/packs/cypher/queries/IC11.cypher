MATCH (me:Person {id: $personId})-[:KNOWS*1..2]-(other)
WITH DISTINCT me, other
WHERE other <> me
MATCH (other)-[job:WORK_AT]->(company)
WHERE job.workFrom < $workFromYear
// Without a label, the planner cannot start at the country, where it would have to pass all of its messages.
MATCH (company)-[:IS_LOCATED_IN]->(country {name: $countryName})
WITH other, company, job.workFrom AS year
ORDER BY year, other.id, company.name DESC
LIMIT $limit
RETURN other.id, other.firstName, other.lastName, company.name, year
