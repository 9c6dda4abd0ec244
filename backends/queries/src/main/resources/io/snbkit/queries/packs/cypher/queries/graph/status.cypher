// A node with any label that a drop would remove counts as a graph, even if snbkit did not load it.
CALL {
  MATCH (n:SnbkitGraph) RETURN count(n) AS nodes
  UNION ALL MATCH (n:Message) RETURN count(n) AS nodes
  UNION ALL MATCH (n:Post) RETURN count(n) AS nodes
  UNION ALL MATCH (n:Comment) RETURN count(n) AS nodes
  UNION ALL MATCH (n:Forum) RETURN count(n) AS nodes
  UNION ALL MATCH (n:Person) RETURN count(n) AS nodes
  UNION ALL MATCH (n:Organisation) RETURN count(n) AS nodes
  UNION ALL MATCH (n:University) RETURN count(n) AS nodes
  UNION ALL MATCH (n:Company) RETURN count(n) AS nodes
  UNION ALL MATCH (n:Tag) RETURN count(n) AS nodes
  UNION ALL MATCH (n:TagClass) RETURN count(n) AS nodes
  UNION ALL MATCH (n:Place) RETURN count(n) AS nodes
  UNION ALL MATCH (n:City) RETURN count(n) AS nodes
  UNION ALL MATCH (n:Country) RETURN count(n) AS nodes
  UNION ALL MATCH (n:Continent) RETURN count(n) AS nodes
}
WITH sum(nodes) AS nodes
WHERE nodes > 0
OPTIONAL MATCH (graph:SnbkitGraph)
RETURN coalesce(graph.version, 1) AS version, graph.fingerprint
