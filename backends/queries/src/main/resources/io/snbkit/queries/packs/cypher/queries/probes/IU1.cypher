MATCH (person:Person {id: $personId})
OPTIONAL MATCH (person)-[:IS_LOCATED_IN]->(city)
RETURN person.id, person.firstName, person.lastName, person.gender, person.birthday, person.creationDate,
  person.locationIP, person.browserUsed, coalesce(city.id, -1) AS cityId, person.speaks, person.email,
  [(person)-[:HAS_INTEREST]->(tag) | tag.id] AS tagIds,
  [(person)-[study:STUDY_AT]->(university) | [university.id, study.classYear]] AS studyAt,
  [(person)-[job:WORK_AT]->(company) | [company.id, job.workFrom]] AS workAt
