MATCH (:Person {id: $personId})-[path:KNOWS* SHORTEST 1..2]-(candidate:Person)
WHERE length(path) = 2 AND candidate.id <> $personId
WITH candidate, date_part('month', epoch_ms(candidate.birthday)) AS birthMonth,
  date_part('day', epoch_ms(candidate.birthday)) AS birthDay
WHERE (birthMonth = $month AND birthDay >= 21) OR (birthMonth = $nextMonth AND birthDay < 22)
OPTIONAL MATCH (candidate)<-[:HAS_CREATOR]-(post:Message)
WHERE post.isPost
WITH candidate, count(post.id) AS posts
OPTIONAL MATCH (candidate)<-[:HAS_CREATOR]-(common:Message)-[:HAS_TAG]->(:Tag)<-[:HAS_INTEREST]-(:Person {id: $personId})
WHERE common.isPost
WITH candidate, posts, count(DISTINCT common.id) AS commonPosts
MATCH (candidate)-[:IS_LOCATED_IN]->(city:Place)
RETURN candidate.id, candidate.firstName, candidate.lastName, commonPosts - (posts - commonPosts) AS score,
  candidate.gender, city.name
ORDER BY score DESC, candidate.id
LIMIT $limit
