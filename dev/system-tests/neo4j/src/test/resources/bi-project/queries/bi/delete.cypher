UNWIND $Person AS row MATCH (person:BiPerson {id: row.id}) SET person:Gone;
UNWIND $Forum AS row MATCH (forum:BiForum {id: row.id}) SET forum:Gone;
UNWIND $Post AS row MATCH (post:BiMessage {id: row.id}) SET post:Gone;
UNWIND $Comment AS row MATCH (comment:BiMessage {id: row.id}) SET comment:Gone;
UNWIND $Person_knows_Person AS row
MATCH (:BiPerson {id: row.Person1Id})-[knows:BI_KNOWS]-(:BiPerson {id: row.Person2Id}) DELETE knows;

MATCH (:Gone)-[:MODERATES]->(forum) WHERE forum.title =~ '(?s)(Wall of|Album) .*' SET forum:Gone;
MATCH (:Gone)-[:WROTE|HOLDS*0..]->(lost) WITH collect(DISTINCT lost) AS all UNWIND all AS lost DETACH DELETE lost;
