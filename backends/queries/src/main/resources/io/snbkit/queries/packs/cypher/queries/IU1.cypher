// Nothing is written unless everything that the update names is there.
MATCH (city:City {id: $cityId})
OPTIONAL MATCH (tag:Tag)
WHERE tag.id IN $tagIds
WITH city, collect(tag) AS tags
OPTIONAL MATCH (organisation:Organisation)
WHERE organisation.id IN [pair IN $studyAt + $workAt | pair[0]]
WITH city, tags, collect(organisation) AS organisations
WHERE all(id IN $tagIds WHERE id IN [tag IN tags | tag.id])
  AND all(pair IN $studyAt + $workAt WHERE pair[0] IN [organisation IN organisations | organisation.id])
CREATE (person:Person {
  id: $personId, firstName: $personFirstName, lastName: $personLastName, gender: $gender, birthday: $birthday,
  creationDate: $creationDate, locationIP: $locationIp, browserUsed: $browserUsed, speaks: $languages, email: $emails
})-[:IS_LOCATED_IN]->(city)
FOREACH (tag IN tags | CREATE (person)-[:HAS_INTEREST]->(tag))
FOREACH (organisation IN organisations |
  FOREACH (pair IN [pair IN $studyAt WHERE pair[0] = organisation.id] |
    MERGE (person)-[:STUDY_AT {classYear: pair[1]}]->(organisation))
  FOREACH (pair IN [pair IN $workAt WHERE pair[0] = organisation.id] |
    MERGE (person)-[:WORK_AT {workFrom: pair[1]}]->(organisation)))
