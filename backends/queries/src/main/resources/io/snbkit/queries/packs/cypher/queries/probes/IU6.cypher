MATCH (post:Post {id: $postId})
OPTIONAL MATCH (post)-[:HAS_CREATOR]->(author)
OPTIONAL MATCH (post)<-[:CONTAINER_OF]-(forum)
OPTIONAL MATCH (post)-[:IS_LOCATED_IN]->(country)
RETURN post.id, coalesce(post.imageFile, '') AS imageFile, post.creationDate, post.locationIP, post.browserUsed,
  coalesce(post.language, '') AS language, coalesce(post.content, '') AS content, post.length,
  coalesce(author.id, -1) AS authorPersonId, coalesce(forum.id, -1) AS forumId, coalesce(country.id, -1) AS countryId,
  [(post)-[:HAS_TAG]->(tag) | tag.id] AS tagIds
