% sense(Noun, Gender, Modifiers): a noun that has a meaning for each gender takes this one beside
% any of these words. With `of_anything`, it does so before *de* and any other word but a name.

sense(final, fem, [campeonato, competição, concurso, copa, liga, mundial, olimpíada, prova,
    torneio]).
sense(final, masc, [feliz, inesperado, trágico, triste]).
sense(final, masc, of_anything).
sense(capital, masc, [aberto, estrangeiro, fechado, financeiro, giro, humano, inicial, intelectual,
    investido, líquido, político, privado, próprio, risco, social, votante]).
sense(caixa, masc, [automático, eletrônico]).
sense(guarda, masc, [florestal, noturno, prisional, trânsito]).
sense(guia, fem, [ativo, navegador, pagamento, recolhimento]).
sense(grama, fem, [natural, sintético, verde]).
sense(corte, fem, [constitucional, imperial, justiça, português, real, supremo]).
sense(cabeça, masc, [chave]).
sense(rádio, masc, [amador, pilha, portátil]).
sense(moral, masc, [time, tropa]).
