MATCH (forum:Forum {id: $forumId})
OPTIONAL MATCH (forum)-[:HAS_MODERATOR]->(moderator)
RETURN forum.id, forum.title, forum.creationDate, coalesce(moderator.id, -1) AS moderatorId,
  [(forum)-[:HAS_TAG]->(tag) | tag.id] AS tagIds
