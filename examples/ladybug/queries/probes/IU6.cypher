MATCH (post:Message {id: $postId})
OPTIONAL MATCH (post)-[:HAS_CREATOR]->(author:Person)
OPTIONAL MATCH (post)<-[:CONTAINER_OF]-(forum:Forum)
OPTIONAL MATCH (post)-[:IS_LOCATED_IN]->(country:Place)
OPTIONAL MATCH (post)-[:HAS_TAG]->(tag:Tag)
RETURN post.id, post.imageFile, post.creationDate, post.locationIP, post.browserUsed, post.language, post.content,
  post.length, author.id, forum.id, country.id, collect(tag.id)
