// This removes what the load did not mark, so it undoes the updates of any queries. Each statement first looks for
// the load's own node, because a graph from another loader has no marks and would be removed whole.
MATCH (:SnbkitGraph) WITH true AS isLoaded LIMIT 1
MATCH (:Person)-[r:LIKES]->(:Message) WHERE r.snbkitLoaded IS NULL
CALL { WITH r DELETE r } IN TRANSACTIONS;

MATCH (:SnbkitGraph) WITH true AS isLoaded LIMIT 1
MATCH (:Forum)-[r:HAS_MEMBER]->(:Person) WHERE r.snbkitLoaded IS NULL
CALL { WITH r DELETE r } IN TRANSACTIONS;

MATCH (:SnbkitGraph) WITH true AS isLoaded LIMIT 1
MATCH (:Person)-[r:KNOWS]->(:Person) WHERE r.snbkitLoaded IS NULL
CALL { WITH r DELETE r } IN TRANSACTIONS;

MATCH (:SnbkitGraph) WITH true AS isLoaded LIMIT 1
MATCH (n:Message) WHERE NOT n:SnbkitLoaded
CALL { WITH n DETACH DELETE n } IN TRANSACTIONS;

MATCH (:SnbkitGraph) WITH true AS isLoaded LIMIT 1
MATCH (n:Forum) WHERE NOT n:SnbkitLoaded
CALL { WITH n DETACH DELETE n } IN TRANSACTIONS;

MATCH (:SnbkitGraph) WITH true AS isLoaded LIMIT 1
MATCH (n:Person) WHERE NOT n:SnbkitLoaded
CALL { WITH n DETACH DELETE n } IN TRANSACTIONS;
