% contraction(First, Second, Fused): two syntactic words that are always written as one.

contraction(a, o, ao).              contraction(a, os, aos).
contraction(a, a, à).               contraction(a, as, às).
contraction(a, aquele, àquele).     contraction(a, aqueles, àqueles).
contraction(a, aquela, àquela).     contraction(a, aquelas, àquelas).
contraction(a, aquilo, àquilo).     contraction(a, onde, aonde).

contraction(de, o, do).             contraction(de, os, dos).
contraction(de, a, da).             contraction(de, as, das).
contraction(de, ele, dele).         contraction(de, eles, deles).
contraction(de, ela, dela).         contraction(de, elas, delas).
contraction(de, este, deste).       contraction(de, estes, destes).
contraction(de, esta, desta).       contraction(de, estas, destas).
contraction(de, esse, desse).       contraction(de, esses, desses).
contraction(de, essa, dessa).       contraction(de, essas, dessas).
contraction(de, aquele, daquele).   contraction(de, aqueles, daqueles).
contraction(de, aquela, daquela).   contraction(de, aquelas, daquelas).
contraction(de, isto, disto).       contraction(de, isso, disso).
contraction(de, aquilo, daquilo).   contraction(de, aqui, daqui).
contraction(de, aí, daí).           contraction(de, ali, dali).

contraction(em, o, no).             contraction(em, os, nos).
contraction(em, a, na).             contraction(em, as, nas).
contraction(em, ele, nele).         contraction(em, eles, neles).
contraction(em, ela, nela).         contraction(em, elas, nelas).
contraction(em, este, neste).       contraction(em, estes, nestes).
contraction(em, esta, nesta).       contraction(em, estas, nestas).
contraction(em, esse, nesse).       contraction(em, esses, nesses).
contraction(em, essa, nessa).       contraction(em, essas, nessas).
contraction(em, aquele, naquele).   contraction(em, aqueles, naqueles).
contraction(em, aquela, naquela).   contraction(em, aquelas, naquelas).
contraction(em, isto, nisto).       contraction(em, isso, nisso).
contraction(em, aquilo, naquilo).

contraction(por, o, pelo).          contraction(por, os, pelos).
contraction(por, a, pela).          contraction(por, as, pelas).

contraction(com, mim, comigo).      contraction(com, ti, contigo).
contraction(com, si, consigo).      contraction(com, nós, conosco).
contraction(com, vós, convosco).

% informal_contraction(First, Second, Fused): as contraction/3, but a corpus is never split so.

informal_contraction(pra, o, pro).      informal_contraction(pra, os, pros).
informal_contraction(pra, a, pra).      informal_contraction(pra, as, pras).

% optional_contraction(First, Second, Fused): Prosa writes these apart, but reads both ways.

optional_contraction(em, um, num).          optional_contraction(em, uns, nuns).
optional_contraction(em, uma, numa).        optional_contraction(em, umas, numas).
optional_contraction(de, um, dum).          optional_contraction(de, uns, duns).
optional_contraction(de, uma, duma).        optional_contraction(de, umas, dumas).
optional_contraction(em, outro, noutro).    optional_contraction(em, outros, noutros).
optional_contraction(em, outra, noutra).    optional_contraction(em, outras, noutras).
optional_contraction(de, onde, donde).

% usual_contraction(Fused): an optional contraction that is made all the same. A lexicon of your own
% may say usual_contraction([num, numa]).

:- dynamic usual_contraction/1.
