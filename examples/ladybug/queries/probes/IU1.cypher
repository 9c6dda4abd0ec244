MATCH (person:Person {id: $personId})
OPTIONAL MATCH (person)-[:IS_LOCATED_IN]->(city:Place)
OPTIONAL MATCH (person)-[:HAS_INTEREST]->(tag:Tag)
WITH person, city.id AS cityId, collect(tag.id) AS tagIds
OPTIONAL MATCH (person)-[study:STUDY_AT]->(university:Organisation)
WITH person, cityId, tagIds, collect(CASE WHEN university.id IS NOT NULL THEN [university.id, study.classYear] END) AS studyAt
OPTIONAL MATCH (person)-[job:WORK_AT]->(company:Organisation)
WITH person, cityId, tagIds, studyAt, collect(CASE WHEN company.id IS NOT NULL THEN [company.id, job.workFrom] END) AS workAt
RETURN person.id, person.firstName, person.lastName, person.gender, person.birthday, person.creationDate, person.locationIP,
  person.browserUsed, cityId, person.languages, person.emails, tagIds, studyAt, workAt
