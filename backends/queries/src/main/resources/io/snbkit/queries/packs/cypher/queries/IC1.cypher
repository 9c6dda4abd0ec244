MATCH (me:Person {id: $personId}), (namesake:Person {firstName: $firstName})
// A lower bound of 0 keeps Neo4j from refusing a path from a person to the same person.
MATCH path = shortestPath((me)-[:KNOWS*0..3]-(namesake))
WITH namesake, length(path) AS distance
WHERE distance > 0
WITH namesake, distance
ORDER BY distance, namesake.lastName, namesake.id
LIMIT $limit
MATCH (namesake)-[:IS_LOCATED_IN]->(city)
RETURN namesake.id AS id, namesake.lastName AS lastName, distance, namesake.birthday, namesake.creationDate,
  namesake.gender, namesake.browserUsed, namesake.locationIP, namesake.email, namesake.speaks, city.name,
  [(namesake)-[study:STUDY_AT]->(university)-[:IS_LOCATED_IN]->(town) | [university.name, study.classYear, town.name]]
    AS universities,
  [(namesake)-[job:WORK_AT]->(company)-[:IS_LOCATED_IN]->(country) | [company.name, job.workFrom, country.name]]
    AS companies
ORDER BY distance, lastName, id
