% adjective_class(Adjective, Class): where an adjective goes. Those `before` the noun come in the
% order listed; `always_before` ones never move. After the noun come `classifying`, `origin`,
% `colour` and `quality` adjectives, in that order, and only a quality may also precede it.

adjective_class([denominado, prezado, excelentíssimo, ilustríssimo, primeiro, segundo, terceiro,
    quarto, quinto, sexto, sétimo, oitavo, nono, décimo, vigésimo, centésimo, milésimo, penúltimo,
    antepenúltimo, último, próximo, mesmo, outro, vário, tal, demais, mero, meio,
    determinado], always_before).
adjective_class([próprio, único, principal, futuro, atual, eventual, suposto, pretenso, respectivo,
    referido, possível, maior, menor, melhor, pior, novo, inúmero, diverso, pleno, amplo, grande,
    bom, mau, ótimo, péssimo, belo], before).
adjective_class([amarelo, azul, bege, bordô, branco, castanho, cinza, cinzento, claro, creme,
    dourado, escuro, grisalho, laranja, lilás, loiro, louro, marrom, prata, prateado, preto, rosa,
    roxo, ruivo, verde, vermelho, vinho, violeta], colour).
adjective_class([acreano, africano, alagoano, alemão, americano, árabe, argentino, asiático,
    australiano, baiano, belga, boliviano, brasileiro, britânico, capixaba, carioca, chileno,
    chinês, colombiano, coreano, cubano, egípcio, espanhol, estrangeiro, europeu, gaúcho, goiano,
    grego, indiano, iraniano, iraquiano, italiano, mexicano, mineiro, nordestino, 'norte-americano',
    palestino, paraguaio, paraibano, paulista, paulistano, pernambucano, peruano, potiguar, russo,
    sergipano, sírio, sueco, suíço, turco, ucraniano, uruguaio, venezuelano], origin).
adjective_class([civil, militar, público, privado, popular, escolar, familiar, nuclear, solar,
    parlamentar, hospitalar, agrícola, financeiro, humano, urbano, trabalhista,
    físico], classifying).
adjective_class([rico, polêmico, trágico, magnífico, fantástico, simpático, típico, autêntico,
    extraordinário, necessário, genial, legal, especial, excepcional, fundamental, sensacional,
    ideal, real, cordial, leal], quality).

% after_bare_noun(Adjective): *o único filho*, but with no determiner, *filho único*.

after_bare_noun([próprio, único]).

% adjective_ending(Ending, Class): the class of an adjective that is not listed.

adjective_ending([ense, ês], origin).
adjective_ending([al, ico, ário, ório, ista, ivo], classifying).

% equative(Adverb): compares with *quanto*, not *que*.

equative(tão).

% comparing(Adverb): stands in place of *mais*.

comparing([mais, menos, tão]).

% synthetic_degree(Adjective): compares in one word (*melhor*); already_comparative/1 is that word.

synthetic_degree([bom, mau, ruim, grande, pequeno]).
already_comparative([melhor, pior, maior, menor]).

% compared_with_a(Adjective): *superior a*, not *superior que*.

compared_with_a([superior, inferior, anterior, posterior, igual]).

% asserting(Word): as a predicate, it leaves its subject clause in the indicative (*é claro que
% vem*).

asserting([certo, claro, evidente, fato, incontestável, indiscutível, inegável, manifesto, nítido,
    notório, óbvio, patente, sabido, verdade, visível]).

% prepositional_adjective(Word): with the preposition after it, it is one preposition (*devido a*).

prepositional_adjective(devido).

% adverb_with(Adjective, Verbs): after these it is an adverb, and does not agree (*deram certo*).

adverb_with([certo, errado], [dar, escrever, falar, fazer, responder, votar]).
adverb_with([barato, caro], [cobrar, comprar, custar, pagar, sair, vender]).
adverb_with([alto, baixo, sério], [apostar, cantar, falar, jogar, pensar, sonhar, voar]).
adverb_with([direto, rápido], [agir, andar, chegar, correr, crescer, falar, ir, passar, subir]).
