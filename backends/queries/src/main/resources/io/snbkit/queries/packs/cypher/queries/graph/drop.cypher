// The empty fingerprint keeps a graph that is half removed from looking complete.
MERGE (graph:SnbkitGraph) SET graph.version = 1, graph.fingerprint = '';

// The nodes with the most relationships come last, when few are left, so that each transaction is small.
MATCH (n:Message) CALL { WITH n DETACH DELETE n } IN TRANSACTIONS;
MATCH (n:Post) CALL { WITH n DETACH DELETE n } IN TRANSACTIONS;
MATCH (n:Comment) CALL { WITH n DETACH DELETE n } IN TRANSACTIONS;
MATCH (n:Forum) CALL { WITH n DETACH DELETE n } IN TRANSACTIONS;
MATCH (n:Person) CALL { WITH n DETACH DELETE n } IN TRANSACTIONS;
MATCH (n:Organisation) CALL { WITH n DETACH DELETE n } IN TRANSACTIONS;
MATCH (n:University) CALL { WITH n DETACH DELETE n } IN TRANSACTIONS;
MATCH (n:Company) CALL { WITH n DETACH DELETE n } IN TRANSACTIONS;
MATCH (n:Tag) CALL { WITH n DETACH DELETE n } IN TRANSACTIONS;
MATCH (n:TagClass) CALL { WITH n DETACH DELETE n } IN TRANSACTIONS;
MATCH (n:Place) CALL { WITH n DETACH DELETE n } IN TRANSACTIONS;
MATCH (n:City) CALL { WITH n DETACH DELETE n } IN TRANSACTIONS;
MATCH (n:Country) CALL { WITH n DETACH DELETE n } IN TRANSACTIONS;
MATCH (n:Continent) CALL { WITH n DETACH DELETE n } IN TRANSACTIONS;

MATCH (graph:SnbkitGraph) DETACH DELETE graph;
