MATCH (me:Person {id: $personId})
WITH me, [(me)-[:KNOWS]-(friend) | friend] AS friends, [(me)-[:HAS_INTEREST]->(tag) | tag] AS interests
CALL {
  WITH me, friends
  UNWIND friends AS friend
  MATCH (friend)-[:KNOWS]-(candidate)
  WITH DISTINCT candidate
  WITH candidate, datetime({epochMillis: candidate.birthday}) AS born
  WHERE born.month = $month AND born.day >= 21 OR born.month = $nextMonth AND born.day < 22
  RETURN candidate
}
WITH candidate, interests
WHERE candidate <> me AND NOT candidate IN friends
CALL {
  WITH candidate
  MATCH (candidate)<-[:HAS_CREATOR]-(post:Post)
  RETURN count(post) AS posts
}
CALL {
  WITH candidate, interests
  MATCH (candidate)<-[:HAS_CREATOR]-(post:Post)-[:HAS_TAG]->(tag)
  WHERE tag IN interests
  RETURN count(DISTINCT post) AS common
}
WITH candidate, common - (posts - common) AS score
ORDER BY score DESC, candidate.id
LIMIT $limit
MATCH (candidate)-[:IS_LOCATED_IN]->(city)
RETURN candidate.id AS id, candidate.firstName, candidate.lastName, score, candidate.gender, city.name
ORDER BY score DESC, id
