% total_label(Word): it names a row that sums up the rows above it.

total_label([total, totais, 'total geral', subtotal, 'sub-total', 'sub total', soma, somatório,
             média, 'média geral']).

% rival_initials(Initial, Usual, Rival, Word): in a column of genders, Initial stands beside Usual.
% Beside Rival, it is short for Word instead: M is *masculino* beside F, but *mulher* beside H.

rival_initials(m, f, h, mulher).
rival_initials(m, feminino, homem, mulher).

% heading_scale(Word): a heading with it, as in *Receita (R$ mil)*, scales the cells below.

heading_scale([centavos, mil, milhar, milhares, mi, mm, milhão, milhões, bi, bilhão, bilhões]).
