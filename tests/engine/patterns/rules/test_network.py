from engine.patterns.rules.network import MOST_ITEMS, rule_network


def test_linked_items_are_neighbours_on_the_ring(shop_of):
    shop = shop_of(["ad", "be", "dc"])
    rules = shop.find(0).rules
    ring = "".join(rule_network(rules, rules.ranking, shop.baskets).names.values())
    assert "be" in ring or "eb" in ring
    assert sorted(ring) == list("abcde")


def test_a_crowded_network_keeps_the_first_rules_and_counts_the_rest(shop_of):
    shop = shop_of([[f"{pair}a", f"{pair}b"] for pair in range(100)])
    rules = shop.find(1).rules
    network = rule_network(rules, rules.ranking, shop.baskets)
    assert (len(network.names), network.links_given) == (MOST_ITEMS, 200)
    first = rules.antecedents(rules.ranking[: len(network.links)]).items
    assert [link.sources[0] for link in network.links] == first.tolist()
